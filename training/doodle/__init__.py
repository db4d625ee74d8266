"""The doodle model: its network, its varied ink and its recipe."""
