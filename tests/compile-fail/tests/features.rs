//! A name whose feature is off is reported with that feature.

use std::fs;

use native_struct_test_support::UserCrate;
use syn::{Attribute, Item, ItemMod, ItemUse, UseTree, Visibility};

/// The paths of what `items` export only under a feature.
fn gated_paths(items: &[Item]) -> Vec<String> {
    let paths = |item: &Item| match item {
        Item::Use(ItemUse { vis: Visibility::Public(_), attrs, tree, .. }) if needs_feature(attrs) => names(tree),
        Item::Mod(ItemMod { vis: Visibility::Public(_), attrs, ident, .. }) if needs_feature(attrs) => {
            vec![ident.to_string()]
        }
        Item::Mod(ItemMod { vis: Visibility::Public(_), ident, content: Some((_, items)), .. }) => {
            gated_paths(items).iter().map(|path| format!("{ident}::{path}")).collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(paths).collect()
}

fn needs_feature(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string().contains("feature"))
}

fn names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => names(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(names).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.rename.to_string()],
        UseTree::Glob(_) => panic!("a glob hides the names that need its feature"),
    }
}

#[test]
fn a_name_whose_feature_is_off_shows_the_feature() {
    let base = syn::parse_file(include_str!("../../../native-struct-core/base/src/lib.rs")).unwrap();
    let core = syn::parse_file(include_str!("../../../native-struct-core/src/lib.rs")).unwrap();
    let mut names = [gated_paths(&base.items), gated_paths(&core.items)].concat();
    // Without the derives, these still name the traits.
    names.retain(|name| !["Bindings", "NativeStruct", "NativeType"].iter().any(|derive| name.ends_with(derive)));
    let known = ["verify", "Frame", "wgpu_30", "prelude::MemoryStack"];
    assert!(known.iter().all(|known| names.iter().any(|name| name == known)), "{names:?}");

    let user = UserCrate::new("features-off", &[]);
    let manifest = fs::read_to_string(user.path("Cargo.toml")).unwrap();
    user.write("Cargo.toml", manifest.replace("features = []", "default-features = false"));
    let imports: String = names.iter().map(|name| format!("use native_struct_core::{name} as _;\n")).collect();
    let errors = String::from_utf8(user.write("src/lib.rs", imports).cargo(&["check"]).stderr).unwrap();

    for name in names {
        let heading = format!("unresolved import `native_struct_core::{name}`");
        let error = errors.split("error[").find(|error| error.contains(&heading)).unwrap_or(&errors);
        assert!(error.contains(&heading) && error.contains("the item is gated"), "{name}:\n{error}");
    }
}
