//! Rust names for C names.

/// `maxImageDimension2D` gives `max_image_dimension2_d`, and `deviceUUID` gives `device_uuid`.
pub(super) fn snake_case(c_name: &str) -> String {
    let mut name = String::new();
    let mut is_in_word = false;
    for char in c_name.chars() {
        if char.is_ascii_uppercase() && is_in_word {
            name.push('_');
        }
        is_in_word = char.is_ascii_lowercase() || char.is_ascii_digit();
        name.push(char.to_ascii_lowercase());
    }
    name
}

/// Whether `rename_all = "camelCase"` leads from the `snake_case` of this name back to it.
pub(super) fn is_camel_case(c_name: &str) -> bool {
    let is_upper: Vec<_> = c_name.chars().map(|char| char.is_ascii_uppercase()).collect();
    !c_name.contains('_') && is_upper.first() == Some(&false) && is_upper.windows(2).all(|pair| pair != [true, true])
}
