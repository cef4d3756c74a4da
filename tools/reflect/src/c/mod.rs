//! Reads C-family sources, through a compiler and its debug information.
