"""Short stories that use four things in order, from the plots in `language/*/story_plots.toml`."""
