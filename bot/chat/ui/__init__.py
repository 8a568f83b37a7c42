"""What all screens are built from. A screen is a pure function of data and a locale."""
