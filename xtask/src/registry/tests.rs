//! Tests of the whole task: what it refuses, and that it catches planted faults.

use native_struct_test_support::UserCrate;

use super::*;

#[test]
fn struct_that_cannot_be_written_is_an_error_and_not_skipped() {
    let (shell, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
    let record = |name, ty| format!("<type category='struct' name='{name}'><member>{ty} a</member></type>");
    let path = folder.path().join("vk.xml");
    let types = [record("Broken", "Unknown"), record("Whole", "int")].concat();
    shell.write_file(&path, format!("<registry><types>{types}</types></registry>")).unwrap();
    let registry = Registry::read(&path).unwrap();
    let error = |record: &str| Selection::new(&path, &registry, &[record.into(), "Whole".into()]).err().unwrap();
    assert_eq!(error("Missing").to_string(), "the header defines `Missing`, but the registry does not");
    assert_eq!(
        error("Broken").to_string(),
        "cannot write `Unknown`: neither the registry nor a video.xml beside it defines it\n\
         cannot write `Broken`: it needs `Unknown`"
    );
}

#[test]
fn registry_and_header_of_different_releases_are_refused() {
    let (shell, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
    let options = Options { registry: folder.path().join("vk.xml"), include: folder.path().into() };
    let define = "<type category='define'>#define <name>VK_HEADER_VERSION</name> 2</type>";
    shell.write_file(&options.registry, format!("<registry><types>{define}</types></registry>")).unwrap();
    shell.write_file(options.include.join(INCLUDE), "#define VK_HEADER_VERSION 1\ntypedef struct A {").unwrap();
    let error = run(&shell, &options).unwrap_err().to_string();
    assert!(error.starts_with("`VK_HEADER_VERSION` is 2 in ") && error.contains("but 1 in"), "{error}");
}

/// A struct, a piece of its generated code, what replaces that piece, and the name that the report must give.
const FAULTS: [[&str; 4]; 5] = [
    ["VkExtent2D", "width: u32,\n    pub height", "height: u32,\n    pub width", "height"],
    ["VkMemoryHeap", "size: VkDeviceSize", "size: f64", "size"],
    ["VkTransformMatrixKHR", "[[f32; 4]; 3]", "[[f32; 3]; 4]", "matrix"],
    ["VkAccelerationStructureInstanceKHR", "index: 24, mask: 8", "index: 23, mask: 9", "mask"],
    // A union may leave out a member, but not the one that gives it its size.
    ["VkClearValue", "    pub color: VkClearColorValue,\n", "", "color"],
];

#[test]
#[ignore = "needs libvulkan-dev"]
fn faults_planted_in_the_generated_code_are_caught() -> Result<()> {
    let (shell, options) = (Shell::new()?, Options::default());
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    // No other step of CI holds the lock of this folder.
    shell.set_var("CARGO_TARGET_DIR", UserCrate::target_dir());
    let (registry, _) = options.read()?;
    let records: Vec<_> =
        FAULTS.iter().map(|[record, ..]| *record).chain(["VkApplicationInfo"]).map(Into::into).collect();
    let package = Package::write(&shell, "planted-faults", &Selection::new(&options.registry, &registry, &records)?)?;
    package.check(&shell, &options.include)?;

    let plant = |file: &str, right: &str, wrong: &str| -> Result<String> {
        let path = package.folder.join(file);
        let code = shell.read_file(&path)?;
        assert_eq!(code.matches(right).count(), 1, "{right}");
        shell.write_file(&path, code.replace(right, wrong))?;
        let outcome = package.check(&shell, &options.include);
        shell.write_file(&path, code)?;
        Ok(format!("{:#}", outcome.expect_err(wrong)))
    };
    for [record, right, wrong, member] in FAULTS {
        let report = plant("src/lib.rs", right, wrong)?;
        assert!(report.contains(record), "{report}");
        assert!(report.lines().any(|line| line.starts_with("  - ") && line.contains(member)), "{report}");
    }
    let report = plant("values.c", "TYPE_APPLICATION_INFO == 0", "TYPE_APPLICATION_INFO == 1")?;
    assert!(report.contains("VK_STRUCTURE_TYPE_APPLICATION_INFO"), "{report}");
    Ok(())
}
