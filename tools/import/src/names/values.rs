//! The names of an enum's values, without the prefix that C needs and Rust does not.

use std::collections::HashSet;

use super::spelling::{joined, numbered, words};
use crate::model::EnumValue;

pub(crate) struct ValueNames {
    /// The name of each value.
    pub(crate) names: Vec<String>,
    /// What C has before each name, if that is all the difference.
    pub(crate) prefix: Option<String>,
}

impl ValueNames {
    pub(crate) fn new(enum_name: &str, values: &[EnumValue]) -> Self {
        let words: Vec<_> = values.iter().map(|value| capital_words(&value.name)).collect();
        let dropped = prefix_len(&capital_words(enum_name), &words);
        let mut taken = HashSet::new();
        let names = words.iter().map(|words| {
            // `VK_IMAGE_TYPE_2D` gives `TYPE_2D`.
            let first = (0..=dropped).rfind(|&index| !is_number(&words[index])).unwrap_or(0);
            let preferred = joined(words[first..].to_vec(), "VALUE", "_");
            numbered(&preferred, "_", |name| taken.insert(name.to_owned()))
        });
        let names: Vec<_> = names.collect();
        let prefix = values.first().and_then(|first| first.name.strip_suffix(&names[0])).filter(|prefix| {
            let is_prefixed = |(value, name): (&EnumValue, &String)| value.name.strip_prefix(prefix) == Some(name);
            !prefix.is_empty() && values.iter().zip(&names).all(is_prefixed)
        });
        Self { prefix: prefix.map(str::to_owned), names }
    }
}

/// The name of a constant, which is added to those that are `taken`.
pub(crate) fn constant_name(name: &str, taken: &mut HashSet<String>) -> String {
    numbered(&joined(capital_words(name), "VALUE", "_"), "_", |name| taken.insert(name.to_owned()))
}

/// The words in capitals. A name without any has one, which is empty.
fn capital_words(name: &str) -> Vec<String> {
    words(name).join("_").to_uppercase().split('_').map(str::to_owned).collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

/// How many words each value loses.
///
/// Where the values repeat the enum's name, they lose only that, so that a value added later renames no other.
fn prefix_len(enum_name: &[String], values: &[Vec<String>]) -> usize {
    let Some(first) = values.first() else { return 0 };
    let shared_with = |words: &[String]| first.iter().zip(words).take_while(|(ours, theirs)| ours == theirs).count();
    let common = values.iter().map(|words| shared_with(words).min(words.len() - 1)).min().unwrap_or(0);
    let repeated = shared_with(enum_name).min(common);
    // The values of `VkAccessFlags2` start with `VK_ACCESS_2_`.
    let repeated = repeated + usize::from(repeated < common && is_number(&first[repeated]));
    if repeated > 1 || values.len() == 1 { repeated } else { common }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_of(enum_name: &str, values: &[&str]) -> (String, Option<String>) {
        let values = values.iter().map(|name| EnumValue { name: (*name).to_owned(), number: 0, comment: None });
        let ValueNames { names, prefix } = ValueNames::new(enum_name, &values.collect::<Vec<_>>());
        (names.join(" "), prefix)
    }

    #[test]
    fn values_lose_the_words_that_they_share() {
        let (names, prefix) = names_of("CUfilter_mode", &["CU_TR_FILTER_MODE_POINT", "CU_TR_FILTER_MODE_LINEAR"]);
        assert_eq!((&*names, prefix.as_deref()), ("POINT LINEAR", Some("CU_TR_FILTER_MODE_")));
        assert_eq!(names_of("cudaMemcpyKind", &["cudaMemcpyHostToHost"]), ("HOST_TO_HOST".to_owned(), None));
        assert_eq!(names_of("VkAccessFlags2", &["VK_ACCESS_2_NONE", "VK_ACCESS_2_READ_BIT"]).0, "NONE READ_BIT");
    }

    #[test]
    fn values_keep_words_that_a_later_value_may_lack() {
        assert_eq!(names_of("VkQueueFlags", &["VK_QUEUE_SPARSE_A", "VK_QUEUE_SPARSE_B"]).0, "SPARSE_A SPARSE_B");
        assert_eq!(names_of("mode", &["ONLY_ONE"]).0, "ONLY_ONE");
    }

    #[test]
    fn each_value_has_a_valid_name_of_its_own() {
        assert_eq!(names_of("VkImageType", &["VK_IMAGE_TYPE_1D", "VK_IMAGE_TYPE_CUBE"]).0, "TYPE_1D CUBE");
        assert_eq!(names_of("e", &["on", "ON", "_1", "_"]).0, "ON ON_2 VALUE_1 VALUE");
    }
}
