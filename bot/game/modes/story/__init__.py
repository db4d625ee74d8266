"""`/story`: any four drawings become a comic strip."""
