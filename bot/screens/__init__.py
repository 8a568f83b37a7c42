"""Pure functions from data and a locale to what a person sees."""
