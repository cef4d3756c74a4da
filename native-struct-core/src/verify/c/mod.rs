//! The check against a C header.
