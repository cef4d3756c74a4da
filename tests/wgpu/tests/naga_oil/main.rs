//! Reads random shaders beside naga_oil's own composer. Each must have the composer's layout, or be refused with cause.
//!
//! `NAGA_OIL_CASES` sets how many there are.

mod generator;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::{env, fs};

use naga_30::{Handle, TypeInner};
use naga_oil::compose::{ComposableModuleDescriptor, Composer, NagaModuleDescriptor, ShaderDefValue};
use native_struct_reflect::shader::{Define, Error, ErrorKind, Length, Options, Selector, Source, Type, TypeId, Types};

use crate::generator::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// naga_oil does not compile the shader, so there is nothing to compare.
    Invalid,
    SameLayout,
    RefusedDroppedAttribute,
    RefusedUnknownDialect,
    RefusedForeignLine,
    /// naga's layout is not the specification's, whatever the dialect.
    RefusedForTint,
}

fn compose(composer: &mut Composer, case: &Case) -> Option<naga_30::Module> {
    for module in &case.modules {
        let as_name = module.name.starts_with('"').then(|| module.name.clone());
        let descriptor = ComposableModuleDescriptor { source: &module.source, as_name, ..Default::default() };
        composer.add_composable_module(descriptor).ok()?;
    }
    let shader_defs = case.defines.iter().filter_map(|(name, value)| Some((name.to_string(), (*value)?))).collect();
    composer.make_naga_module(NagaModuleDescriptor { source: &case.source, shader_defs, ..Default::default() }).ok()
}

/// Every member at every depth, with its offset, and each array's length and stride.
fn composed_layout(module: &naga_30::Module, ty: Handle<naga_30::Type>) -> String {
    match &module.types[ty].inner {
        TypeInner::Struct { members, .. } => {
            let member = |member: &naga_30::StructMember| {
                let name = member.name.as_ref().unwrap();
                format!("{name} at {}: {}, ", member.offset, composed_layout(module, member.ty))
            };
            format!("{{ {}}}", members.iter().map(member).collect::<String>())
        }
        TypeInner::Array { base, size: naga_30::ArraySize::Constant(len), stride } => {
            format!("{len} by {stride} of {}", composed_layout(module, *base))
        }
        other => format!("{} bytes", other.size(module.to_ctx())),
    }
}

/// In the words of `composed_layout`.
fn read_layout(types: &Types, ty: TypeId) -> String {
    match types.get(ty) {
        Type::Struct(block) => {
            let members = block.members.iter().map(|member| {
                let name = member.name.as_ref().unwrap();
                format!("{name} at {}: {}, ", member.offset, read_layout(types, member.ty))
            });
            format!("{{ {}}}", members.collect::<String>())
        }
        Type::Array(array) => {
            let Length::Fixed(len) = array.len else { panic!("{array:?}") };
            format!("{len} by {} of {}", array.stride, read_layout(types, array.element))
        }
        _ => format!("{} bytes", types.size(ty).unwrap()),
    }
}

/// Whether the composer gave a struct one layout within its module, and another where it is imported.
fn has_two_layouts(module: &naga_30::Module) -> bool {
    let mut layouts = HashMap::new();
    module.types.iter().any(|(handle, ty)| {
        let layout = (composed_layout(module, handle), ty.inner.size(module.to_ctx()));
        ty.name.as_ref().is_some_and(|name| *layouts.entry(name).or_insert(layout.clone()) != layout)
    })
}

fn read(folder: &Path, case: &Case) -> Result<String, Error> {
    let root = folder.join("shaders/root.wgsl");
    fs::write(&root, &case.source).unwrap();
    for module in &case.modules {
        fs::write(folder.join(&module.file), &module.source).unwrap();
    }
    let define = |value: Option<ShaderDefValue>| match value {
        None => Define::Flag(false),
        Some(ShaderDefValue::Bool(true)) => Define::Flag(true),
        Some(ShaderDefValue::Bool(false)) => Define::Number(0),
        Some(ShaderDefValue::Int(number)) => Define::Number(number.into()),
        Some(ShaderDefValue::UInt(number)) => Define::Number(number.into()),
    };
    let options = Options {
        imports: case.modules.iter().map(|module| folder.join(&module.file)).collect(),
        defines: case.defines.iter().map(|(name, value)| (name.to_string(), define(*value))).collect(),
        ..Options::default()
    };
    let selection = Source::wgsl_file(&root)?.select(&options, Selector::Name("Root"))?;
    Ok(read_layout(&selection.types, selection.matches[0].ty))
}

/// Fails for a wrong layout, and for a refusal whose cause the case does not have.
fn judge(case: &Case, composed: &naga_30::Module, answer: Result<String, Error>) -> Result<Outcome, String> {
    let (root, _) = composed.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Root")).unwrap();
    let expected = composed_layout(composed, root);
    let error = match answer {
        Ok(layout) if layout == expected => return Ok(Outcome::SameLayout),
        Ok(layout) => return Err(format!("naga_oil has {expected}\nbut we read {layout}")),
        Err(error) => error,
    };
    let says = |words: &str| error.kind == ErrorKind::Disputed && error.message.contains(words);
    if says("naga_oil drops") && has_two_layouts(composed) {
        Ok(Outcome::RefusedDroppedAttribute)
    } else if says("preprocessors disagree") && case.modules.is_empty() {
        Ok(Outcome::RefusedUnknownDialect)
    } else if (says("preprocessors disagree") || says("naga_oil reads")) && case.has_foreign_line {
        Ok(Outcome::RefusedForeignLine)
    } else if says("Tint") {
        Ok(Outcome::RefusedForTint)
    } else {
        Err(format!("refused without cause: {error}\n{}", error.detail))
    }
}

#[test]
fn random_shaders_have_the_composers_layout_or_are_refused_with_cause() {
    let cases = env::var("NAGA_OIL_CASES").map_or(300, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("shaders")).unwrap();
    fs::write(folder.path().join("Cargo.toml"), "").unwrap();

    let mut composer = Composer::non_validating();
    let (mut counts, mut failures) = (BTreeMap::<Outcome, u64>::new(), Vec::new());
    for seed in 0..cases {
        let case = generator::case(seed);
        let composed = compose(&mut composer, &case);
        match composed.map_or(Ok(Outcome::Invalid), |composed| judge(&case, &composed, read(folder.path(), &case))) {
            Ok(outcome) => *counts.entry(outcome).or_default() += 1,
            Err(failure) => {
                let modules: String = case.modules.iter().map(|it| format!("// {}\n{}", it.file, it.source)).collect();
                failures.push(format!("seed {seed}: {failure}\n{:?}\n{}{modules}", case.defines, case.source));
            }
        }
    }
    println!("{counts:?}");
    assert!(failures.is_empty(), "{} of {cases} failed, such as {}", failures.len(), failures[0]);
    assert_eq!(counts.len(), 6, "some outcome was never seen");
    assert!(counts[&Outcome::SameLayout] > cases * 7 / 10, "too few shaders were read");
}
