"""What retraining shares between models: the trial, the gate, the report and the swap."""
