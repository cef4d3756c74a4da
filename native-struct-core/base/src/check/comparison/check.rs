//! Runs the comparison in the compiler, for `wgsl(…)` and `spirv(…)`.

use super::compare::{compare, compare_held, feed_inputs};
use super::explain::{Audience, sentence, title};
use super::mismatch::{Mismatch, Mismatches};
use crate::check::depth::check_depth;
use crate::model::layout::{Encoding, TypeKind, TypeLayout};
use crate::model::placement::Held;
use crate::model::shader::model::{Block, Part};
use crate::model::vertex::inputs::VertexInputs;
use crate::text::Message;

const MAX_LISTED: usize = 200;

type Listing = Message<{ 48 << 10 }>;

/// Panics with every mismatch between `ty` and the blocks that one attribute chose. `notes` are shown below them.
#[track_caller]
pub const fn check_shader(ty: &'static TypeLayout, blocks: &[Block<'_>], notes: &str) {
    if let Some(listing) = &mut compare_all(Held { ty, is_slice: false }, None, blocks) {
        listing.text(notes).panic()
    }
}

/// Panics with every mismatch between what a buffer holds and its variables. `subject` names the field and its binding.
#[track_caller]
pub const fn check_held(held: Held, subject: &str, blocks: &[Block<'_>], notes: &str) {
    if let Some(listing) = &mut compare_all(held, Some(subject), blocks) {
        listing.text(notes).panic()
    }
}

/// The mismatches, if there are any. With `bound_as`, `held` must be all of each block.
#[track_caller]
const fn compare_all(held: Held, bound_as: Option<&str>, mut blocks: &[Block<'_>]) -> Option<Listing> {
    if let TypeKind::Struct(layout) = held.ty.kind {
        check_depth(layout);
    }
    let mut listing = None;
    while let [block, rest @ ..] = blocks {
        let mut slots = [None; MAX_LISTED];
        let mut findings = Mismatches::new(&mut slots);
        match bound_as {
            Some(_) => compare_held(held, block, &[], &mut findings),
            None => compare(held.ty, block, &[], &mut findings),
        }
        if let count @ 1.. = findings.count() {
            match &mut listing {
                None => listing = Some(Listing::empty()),
                Some(listing) => _ = listing.text("\n"),
            }
            if let Some(listing) = &mut listing {
                if let Some(subject) = bound_as {
                    listing.text(subject).text(", but ");
                }
                let block = if held.is_slice { Block { part: Part::Element, ..*block } } else { *block };
                list(&slots, count, listing.text(title(held.ty, &block).as_str()).text(":"));
            }
        }
        blocks = rest;
    }
    listing
}

/// The attributes that feed `block`, or a panic with every mismatch. `title` is shown above those.
#[track_caller]
pub const fn check_vertex_inputs<const N: usize>(
    offered: &[VertexInputs; N],
    block: &Block<'_>,
    is_webgpu: bool,
    title: &str,
) -> [VertexInputs; N] {
    let mut slots = [None; MAX_LISTED];
    let mut findings = Mismatches::new(&mut slots);
    let fed = feed_inputs(offered, block, is_webgpu, &mut findings);
    if let count @ 1.. = findings.count() {
        let mut listing = Listing::empty();
        list(&slots, count, listing.text(title).text(":"));
        listing.panic()
    }
    fed
}

/// Panics with the sentence, if there is one.
#[track_caller]
pub const fn refuse<const CAPACITY: usize>(mismatch: Option<Message<CAPACITY>>) {
    if let Some(sentence) = &mismatch {
        sentence.panic()
    }
}

/// So many of the blocks that place `ty`, from `first` on. Taking them from there spares the derive a second copy.
pub const fn placing_blocks(ty: &TypeLayout, first: usize, count: usize) -> &'static [Block<'static>] {
    if let TypeKind::Struct(layout) = ty.kind
        && let Some(Encoding::Shader(place)) = layout.encoding
    {
        return place.blocks().split_at(first).1.split_at(count).0;
    }
    panic!("no shader places this type")
}

/// A struct that is used twice is compared twice, and its mismatches are listed once.
const fn list(mismatches: &[Option<Mismatch<'_>>; MAX_LISTED], count: usize, listing: &mut Listing) {
    let (mut hashes, mut index) = ([0; MAX_LISTED], 0);
    while index < MAX_LISTED
        && let Some(mismatch) = &mismatches[index]
    {
        let line = sentence(mismatch, Audience::Attribute);
        let text = line.as_str();
        hashes[index] = hash(text);
        let mut first = 0;
        while hashes[first] != hashes[index] {
            first += 1;
        }
        if first == index {
            listing.text("\n- ").text(text);
        }
        index += 1;
    }
    if count > MAX_LISTED {
        listing.text("\n- and ").number(count - MAX_LISTED).text(" more");
    }
}

/// FNV-1a.
const fn hash(text: &str) -> u64 {
    let (mut hash, mut bytes) = (0xCBF2_9CE4_8422_2325_u64, text.as_bytes());
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = (((hash ^ *byte as u64) as u128 * 0x0100_0000_01B3) as u64, rest);
    }
    hash
}
