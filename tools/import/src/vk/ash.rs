//! Which of ash's `Extends` traits a struct can implement.

use std::collections::HashMap;

use native_struct_reflect::vk_xml::Registry;

/// The structs for whose chains ash 0.38 has a trait, without `Vk`. It knows no root newer than Vulkan 1.3.281.
const ROOTS: &str = include_str!("ash_roots.txt");

/// The name of ash's trait for each root, by the name that the root has in this release of the registry.
pub(super) struct AshTraits<'a>(HashMap<&'a str, String>);

impl<'a> AshTraits<'a> {
    pub(super) fn new(registry: &'a Registry) -> Self {
        let known: Vec<_> = ROOTS.split_whitespace().collect();
        let traits = registry.types().filter_map(|(name, _)| {
            let root = name.strip_prefix("Vk").filter(|root| known.contains(root))?;
            Some((registry.canonical(name), format!("Extends{root}")))
        });
        Self(traits.collect())
    }

    pub(super) fn of_roots(&self, roots: &[&str]) -> Vec<String> {
        roots.iter().filter_map(|root| self.0.get(root).cloned()).collect()
    }
}
