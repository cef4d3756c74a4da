//! The bytes of `write_to` and `copy_to`.

use native_struct_core::prelude::*;

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Sample {
    channel: u8,
    level: f32,
}

#[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct Record {
    kind: u8,
    _padding: [u8; 1],
    #[native(bits(index: 24, mask: 8))]
    word: u32,
    step: i16,
    samples: [Sample; 2],
    time: f64,
    last: u8,
}

fn record(kind: u8) -> Record {
    let samples = [Sample { channel: 1, level: 0.5 }, Sample { channel: 2, level: -4.0 }];
    let record = Record { kind, _padding: [9], word: 0, step: -2, samples, time: 1e9, last: 255 };
    record.with_index(0x12_3456).with_mask(0xAB)
}

#[test]
fn bytes_of_write_to_are_read_and_written_alike() {
    let mut written = [0xFF; Record::SIZEOF];
    record(7).write_to(&mut written).unwrap();
    let stored = include_bytes!("../../281b798/write_to.bin");
    assert_eq!(written, *stored);
    assert_eq!(Record::read_from(stored), Ok(record(7)));
}

#[test]
fn bytes_of_copy_to_are_read_and_written_alike() {
    let (records, mut written) = ([1, 2, 3].map(record), [0xFF; 3 * Record::SIZEOF]);
    records.copy_to(&mut written).unwrap();
    let stored = include_bytes!("../../281b798/copy_to.bin");
    assert_eq!(written, *stored);
    let read = stored.chunks(Record::SIZEOF).map(|bytes| Record::read_from(bytes).unwrap());
    assert_eq!(Vec::from_iter(read), records);
}
