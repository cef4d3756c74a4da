//! The shaders of other projects, as they are published.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use native_struct_names::Stages;
use native_struct_reflect::shader::{
    BindingField, Define, Error, ErrorKind, GroupRequest, Options, Selector, Source, Type, Variable,
};
use native_struct_test_support::Package;
use native_struct_test_support::pinned::{BEVY_CORE_PIPELINE, BEVY_RENDER, VELLO_SHADERS};

use crate::support::{defines, members};

const BEVY_PBR: Package = Package::Crate("bevy_pbr", "0.20.1");

fn shaders(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(shaders(&path));
        } else if path.extension().is_some_and(|extension| extension == "wgsl" || extension == "wesl") {
            found.push(path);
        }
    }
    found
}

/// The answers for every value of the flags that the reader asks for. There is none where a flag removes the subject.
fn readings<T>(options: &Options, ask: &dyn Fn(&Options) -> Result<T, Error>) -> Vec<T> {
    let error = match ask(options) {
        Ok(answer) => return vec![answer],
        Err(error) if error.kind == ErrorKind::NotFound && !options.defines.is_empty() => return Vec::new(),
        // Flags that exclude each other are on together.
        Err(error) if error.kind == ErrorKind::Ambiguous && options.defines.len() > 1 => return Vec::new(),
        Err(error) => error,
    };
    assert_eq!(error.kind, ErrorKind::Define, "with {:?}: {error}\n{}", options.defines, error.detail);
    let name = error.message.split('`').nth(1).unwrap();
    let values = match error.message.starts_with("the flag") {
        // Beyond a few flags, as in a vertex of a dozen optional attributes, only one value is tried.
        true if options.defines.len() < 4 => &[Define::Number(8), Define::Flag(false)][..],
        _ => &[Define::Number(8)],
    };
    let with = |value: &Define| {
        let mut options = options.clone();
        assert_eq!(options.defines.insert(name.into(), *value), None, "{error}");
        readings(&options, ask)
    };
    values.iter().flat_map(with).collect()
}

/// Reads each buffer and vertex entry point of the shaders in `folder`, and returns the names of the structs in them.
fn read_all(folder: &Path, imports: &[PathBuf]) -> BTreeSet<String> {
    let options = Options { imports: imports.to_vec(), ..Options::default() };
    let mut structs = BTreeSet::new();
    for path in shaders(folder) {
        let (source, text) = (Source::wgsl_file(&path).unwrap(), fs::read_to_string(&path).unwrap());
        // Those that the file only imports are read where they are declared.
        let own = source.buffers(&Options::default()).unwrap().into_iter().filter_map(|buffer| buffer.name);
        let own: Vec<_> = own.filter(|name| text.contains(&format!("> {name}:"))).collect();
        let code = text.lines().map(|line| line.split("//").next().unwrap());
        let spaces = ["var<uniform>", "var<storage", "var<immediate>", "var<push_constant>"];
        let declared = code.filter(|line| spaces.iter().any(|space| line.contains(space))).count();
        assert!(own.len() >= declared, "{}: {declared} buffers, but only {own:?}", path.display());

        for name in BTreeSet::from_iter(own) {
            let readings = readings(&options, &|options| source.select(options, Selector::Name(&name)));
            assert!(!readings.is_empty(), "{}: no flags turn `{name}` on", path.display());
            for (_, ty) in readings.iter().flat_map(|selection| selection.types.iter()) {
                structs.extend(if let Type::Struct(ty) = ty { ty.name.clone() } else { None });
            }
        }
        for entry in source.vertex_entry_points(&options).unwrap() {
            let inputs = readings(&options, &|options| source.select(options, Selector::VertexInputs(Some(&entry))));
            assert!(!inputs.is_empty(), "{entry}");
        }
    }
    structs
}

#[track_caller]
fn assert_includes(structs: &BTreeSet<String>, count: usize, some: &[&str]) {
    assert!(
        structs.len() == count && some.iter().all(|name| structs.contains(*name)),
        "{}: {structs:?}",
        structs.len()
    );
}

#[test]
#[ignore = "needs a network"]
fn every_buffer_of_bevys_renderer_is_read() {
    let packages = [BEVY_RENDER, BEVY_CORE_PIPELINE, BEVY_PBR].map(|package| package.path().join("src"));
    assert_includes(&read_all(&packages[0], &packages), 1, &["SparseBufferUpdateMetadata"]);
    assert_includes(&read_all(&packages[1], &packages), 6, &["View", "ColorGrading", "SkyboxUniforms"]);
    assert_includes(&read_all(&packages[2], &packages), 66, &["Globals", "Lights", "Mesh", "StandardMaterial"]);

    let globals = Source::wgsl_file(&packages[0].join("globals.wesl")).unwrap();
    let globals = globals.select(&defines("SIXTEEN_BYTE_ALIGNMENT"), Selector::Name("Globals")).unwrap();
    assert_eq!(
        members(&globals),
        "time: f32 at 0, delta_time: f32 at 4, frame_count: u32 at 8, _webgl2_padding: f32 at 12"
    );
}

#[test]
#[ignore = "needs a network"]
fn every_buffer_of_bevy_in_naga_oils_dialect_is_read() {
    for (version, count) in [("0.16.1", 54), ("0.11.3", 17), ("0.10.1", 15)] {
        let packages =
            ["bevy_render", "bevy_core_pipeline", "bevy_pbr"].map(|name| Package::Crate(name, version).path());
        let structs = packages.iter().flat_map(|package| read_all(package, &packages)).collect();
        assert_includes(&structs, count, &["View", "Lights", "Mesh", "StandardMaterial"]);
    }
}

#[test]
#[ignore = "needs a network"]
fn every_buffer_of_vello_is_read() {
    let folder = VELLO_SHADERS.path().join("shader");
    assert_includes(&read_all(&folder, &[folder.join("shared")]), 17, &["Config", "BumpAllocators", "Segment"]);
}

/// Vello's `#import` pastes a file in, so a shader without conditions can be given to naga whole.
#[test]
#[ignore = "needs a network"]
fn vellos_structs_have_the_offsets_that_naga_gives_the_whole_shader() {
    let folder = VELLO_SHADERS.path().join("shader");
    let options = Options { imports: vec![folder.join("shared")], ..Options::default() };
    let mut compared = 0;
    for path in shaders(&folder).into_iter().filter(|path| path.parent() == Some(&folder)) {
        let paste = |line: &str| match line.strip_prefix("#import ") {
            Some(name) => fs::read_to_string(folder.join(format!("shared/{name}.wgsl"))).unwrap(),
            None => format!("{line}\n"),
        };
        let whole: String = fs::read_to_string(&path).unwrap().lines().map(paste).collect();
        if whole.contains("#if") {
            continue;
        }
        let source = Source::wgsl_file(&path).unwrap();
        for (_, ty) in naga::front::wgsl::parse_str(&whole).unwrap().types.iter() {
            let (naga::TypeInner::Struct { members, span }, Some(name)) = (&ty.inner, &ty.name) else { continue };
            if name.starts_with("__") {
                continue;
            }
            let selection = source.select(&options, Selector::Name(name)).unwrap();
            let Type::Struct(ours) = selection.types.get(selection.matches[0].ty) else { panic!("{name}") };
            assert!(ours.members.iter().map(|it| it.offset as u32).eq(members.iter().map(|it| it.offset)), "{name}");
            assert!(ours.size.is_none_or(|size| size == *span as usize), "{name}");
            compared += 1;
        }
    }
    assert!(compared > 50, "{compared}");
}

/// The bindings of a shader for some values of its flags, with each flag given that hides a stage.
fn bindings(source: &Source, options: &Options) -> Vec<(Options, Vec<Variable>)> {
    readings(options, &|options| {
        let (variables, _) = source.bindings(options)?;
        let mut doubts = variables.iter().filter(|it| !it.is_known()).filter_map(|it| it.reach.doubt.clone());
        match doubts.next() {
            None => Ok((options.clone(), variables.clone())),
            // Under some choices of flags, such as none of three alternatives, the code uses what it does not declare.
            Some(mut doubt) if doubt.kind == ErrorKind::Import => {
                doubt.kind = ErrorKind::NotFound;
                Err(doubt)
            }
            Some(doubt) => Err(doubt),
        }
    })
}

/// Pairs each group of each shader with a field for each binding. Returns how many groups there are, and variables.
fn read_groups(folder: &Path, imports: &[PathBuf]) -> (usize, usize) {
    let options = Options { imports: imports.to_vec(), ..Options::default() };
    let (mut groups, mut names) = (BTreeSet::new(), BTreeSet::new());
    for path in shaders(folder) {
        let source = Source::wgsl_file(&path).unwrap();
        let (mut options, text) = (options.clone(), fs::read_to_string(&path).unwrap());
        // Of each of these families of flags, exactly one may be on.
        for family in ["TEXTURE_FORMAT_", "_BIND_GROUP"].into_iter().filter(|_| path.ends_with("downsample.wesl")) {
            let flags = text.split(|it: char| it != '_' && !it.is_alphanumeric()).filter(|word| word.contains(family));
            for (index, flag) in flags.enumerate() {
                options.defines.entry(flag.into()).or_insert(Define::Flag(index == 0));
            }
        }
        let readings = bindings(&source, &options);
        assert!(!readings.is_empty(), "{}", path.display());
        for (options, variables) in readings {
            for group in variables.chunk_by(|first, second| first.group == second.group) {
                let sharers = group.chunk_by(|first, second| first.binding == second.binding);
                let field = |sharers: &[Variable]| BindingField {
                    c_name: sharers[0].name.clone(),
                    binding: Some(sharers[0].binding),
                    // In a file that others import, no entry point uses it.
                    visibility: sharers.iter().all(|it| !it.is_known()).then_some(Stages(1)),
                    ..BindingField::default()
                };
                let (fields, shaders) = (Vec::from_iter(sharers.map(field)), [(source.clone(), options.clone())]);
                let request = GroupRequest {
                    shaders: &shaders,
                    group: group[0].group,
                    fields: &fields,
                    has_other_shaders: false,
                };
                let problems = request.answer().problems;
                // Flags that exclude each other may be on together, and so put two variables at one binding.
                assert!(problems.is_empty() || fields.len() < group.len(), "{}: {problems:?}", path.display());
                groups.extend(problems.is_empty().then(|| (path.clone(), group[0].group)));
                names.extend(group.iter().map(|variable| (path.clone(), variable.name.clone())));
            }
        }
        let lines = text.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join(" ");
        for declared in lines.split("@binding").skip(1).filter_map(|rest| rest.split(':').find(|it| it.contains("var")))
        {
            let name = declared.trim_end().rsplit([' ', '>']).next().unwrap();
            assert!(names.contains(&(path.clone(), name.into())), "{}: `{name}` was not read", path.display());
        }
    }
    (groups.len(), names.len())
}

/// Reads each constant of the shaders, and returns how many are a number, a `bool` or a vector.
fn read_constants(folder: &Path, imports: &[PathBuf]) -> usize {
    let (options, mut count) = (Options { imports: imports.to_vec(), ..Options::default() }, 0);
    for path in shaders(folder) {
        let (source, text) = (Source::wgsl_file(&path).unwrap(), fs::read_to_string(&path).unwrap());
        let declared = text.lines().filter_map(|line| line.strip_prefix("const "));
        for line in declared.filter(|line| !line.contains("array") && !line.contains("mat")) {
            let name = line.split([':', ' ']).next().unwrap();
            assert!(
                !readings(&options, &|options| source.constant(options, name)).is_empty(),
                "{}: {name}",
                path.display()
            );
            count += 1;
        }
    }
    count
}

#[test]
#[ignore = "needs a network"]
fn every_group_and_constant_of_vello_is_read() {
    let folder = VELLO_SHADERS.path().join("shader");
    let imports = [folder.join("shared")];
    assert_eq!((read_groups(&folder, &imports), read_constants(&folder, &imports)), ((20, 96), 181));
    let coarse = Source::wgsl_file(&folder.join("coarse.wgsl")).unwrap();
    let options = Options { imports: imports.into(), ..Options::default() };
    assert_eq!(coarse.workgroup_size(&options, "main").unwrap().0, [256, 1, 1]);
}

#[test]
#[ignore = "needs a network"]
fn every_group_and_constant_of_bevy_is_read() {
    let packages = [BEVY_RENDER, BEVY_CORE_PIPELINE, BEVY_PBR].map(|package| package.path().join("src"));
    assert_eq!((read_groups(&packages[1], &packages), read_constants(&packages[0], &packages)), ((9, 50), 6));
}
