//! Names in generated source and in advice.
