"""The round lifecycle that all modes share: plain functions of state, event and time."""
