//! Input that cannot be imported, in whole or in part.

use crate::folder::{Folder, POINT, layouts};

/// Rust has no `repr` for `odd`.
const PARTLY_UNWRITABLE: &str = "
    struct __attribute__((packed, aligned(4))) odd { char a; int b; };
    struct holds { struct odd odd[2]; };
    struct points { struct odd *odd; void (*take)(struct odd); };
    union bits { unsigned low : 3; char all; };
    struct __attribute__((aligned(8))) wide { char a; };
    #pragma pack(1)
    struct tight { int a; struct wide wide; };
    struct three_bytes { unsigned a : 20; };
";

#[test]
fn pattern_that_matches_nothing_lists_the_nearest_names() {
    let folder = Folder::with_header(&format!("{POINT}struct pointer {{ int a; }};"));
    let error = "no type matches `piont`: the nearest names are `point` and `pointer`";
    folder.fails("import api.h --type point --type piont", error);
    folder.fails("show api.h --type piont", error);
    folder.fails("import api.h --type poi*", "for any text, write `.*`");
}

#[test]
fn pattern_must_be_a_regular_expression_by_itself() {
    Folder::with_header(POINT).fails("import api.h --type a)|(point", "`a)|(point` is not a regular expression");
}

#[test]
fn type_that_cannot_be_written_is_named_and_the_rest_are_written() {
    let folder = Folder::with_header(PARTLY_UNWRITABLE);
    let outcome = folder.run("import api.h -o api.rs");
    assert_eq!(outcome.status, 3);
    assert_eq!(
        outcome.stderr.lines().collect::<Vec<_>>(),
        [
            "error: cannot write `struct odd`: `b` is packed, at offset 1, while the whole is aligned to 4, and no `repr` \
         does both",
            "error: cannot write `union bits`: the bitfield `low` is directly in a union",
            "error: cannot write `struct tight`: it is packed, but `wide` is over-aligned, which Rust does not allow",
            "error: cannot write `struct three_bytes`: no integer of up to 64 bits can hold the bitfield `a` where C has it",
            "error: cannot write `struct holds`: it needs `struct odd`",
        ]
    );
    let module = folder.read("api.rs");
    assert_eq!(layouts(&module), ["Points", "Wide"]);
    assert!(module.contains("pub odd: *mut c_void,") && module.contains("PointsTake = *const c_void;"), "{module}");
    assert_eq!(folder.run("import api.h -o api.rs --check").status, 3);
}

#[test]
fn nothing_to_write_is_a_failure() {
    Folder::with_header(PARTLY_UNWRITABLE).fails("import api.h --type holds", "cannot write `struct odd`");
    Folder::with_header("int f(void);").fails("import api.h", "`api.h` declares no struct, union or enum");
}

#[test]
fn source_that_does_not_compile_gives_the_compilers_errors() {
    let folder = Folder::with_header("\nstruct s { unknown_t a; };");
    folder.fails("import api.h", "api.h:2");
    folder.fails("import missing.h", "missing.h");
    folder.fails("import api.h -I nowhere", "nowhere");
}

#[test]
fn file_that_is_no_registry_is_refused() {
    let folder = Folder::with_header("");
    folder.fails("import vk.xml", "cannot read vk.xml");
    for text in ["", "<registry><types>", "<html/>"] {
        folder.write("vk.xml", text);
        folder.fails("import vk.xml", "vk.xml is not a Vulkan registry");
    }
}

#[test]
fn option_that_would_be_ignored_is_refused() {
    let folder = Folder::with_header(POINT);
    folder.fails("import api.h --ash", "`--ash` is for vk.xml");
    folder.fails("import api.h --math glam", "`--math` is for shaders");
    folder.fails("import vk.xml --target i686-unknown-linux-gnu", "`--target` is for C-family sources");
    folder.fails("import api.h --sysroot i686-unknown-linux-gnu=.", "but no `--target i686-unknown-linux-gnu`");
    assert_eq!(folder.run("import api.h --check").status, 2);
    assert_eq!(folder.run("show scene.wgsl --math glam").status, 2);
}

#[test]
fn unknown_extension_needs_a_language() {
    let folder = Folder::with_header("");
    folder.write("api.inc", POINT);
    folder.fails("import api.inc", "give `--language`");
    assert_eq!(layouts(&folder.output("import api.inc --language c")), ["Point"]);
}

#[test]
fn define_and_target_cannot_become_code() {
    let folder = Folder::with_header(POINT);
    folder.fails("import api.h -D A=1;struct", "cannot define `A`");
    folder.fails("import api.h --target x86_64-a\n]b", "is not a target triple");
}

#[test]
fn registry_member_whose_value_is_of_no_enum_is_left_out() {
    let folder = Folder::with_header("");
    for definition in [
        r#"<type category="enum" name="Bits"/><type category="bitmask" requires="Bits"><type>int</type><name>Flags</name></type>"#,
        r#"<type category="handle"><type>VK_DEFINE_HANDLE</type><name>Bits</name></type>"#,
    ] {
        let holder =
            r#"<type category="struct" name="S"><member values="ONE"><type>Bits</type><name>a</name></member></type>"#;
        let values = r#"<enums name="Bits" type="bitmask"><enum name="ONE" bitpos="0"/></enums>"#;
        folder.write("vk.xml", &format!("<registry><types>{definition}{holder}</types>{values}</registry>"));
        folder.fails("import vk.xml --type S", "the type is not an enum with the value `ONE`");
    }
}

#[test]
#[cfg(unix)]
fn compiler_is_run_without_translations() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with_header(POINT);
    folder.write("compiler", "#!/bin/sh\necho \"the locale is $LC_ALL\" >&2\nexit 1\n");
    std::fs::set_permissions(folder.path("compiler"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.fails("import api.h --compiler ./compiler", "the locale is C\n");
}
