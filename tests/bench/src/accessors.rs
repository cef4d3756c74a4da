//! Generated accessors beside plain field access.

use native_struct_core::prelude::*;

use crate::work::{Work, inputs};

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
struct Sampler {
    handle: u64,
    flags: u32,
    #[native(default = 1)]
    max_anisotropy: u32,
    lod_bias: f32,
    channel: u32,
    border_color: [f32; 4],
}

fn sampler(seed: u32) -> Sampler {
    let (handle, lod_bias, border_color) = (u64::from(seed) << 20, seed as f32, [0.25, 0.5, 0.75, seed as f32]);
    Sampler { handle, flags: seed * 3, max_anisotropy: seed % 16, lod_bias, channel: seed % 4, border_color }
}

/// Work that updates each of `len` samplers from another.
fn compare(
    len: usize,
    with_accessors: impl Fn(&Sampler, &mut Sampler) + 'static,
    with_fields: impl Fn(&Sampler, &mut Sampler) + 'static,
) -> Work {
    fn on_each(sources: &'static [Sampler], update: impl Fn(&Sampler, &mut Sampler)) -> impl Fn(&mut [u8]) {
        move |output| {
            let targets = Sampler::view_slice_mut(output).expect("the output is aligned");
            sources.iter().zip(targets).for_each(|(source, target)| update(source, target));
        }
    }
    let sources = inputs(len, sampler);
    Work::new(len * Sampler::SIZEOF)
        .variant("native-struct", on_each(sources, with_accessors))
        .variant("plain fields", on_each(sources, with_fields))
}

pub(crate) fn getters(len: usize) -> Work {
    compare(
        len,
        |from, to| {
            to.handle = from.handle() + u64::from(from.flags() ^ from.max_anisotropy());
            to.lod_bias = from.lod_bias() + from.border_color()[3];
        },
        |from, to| {
            to.handle = from.handle + u64::from(from.flags ^ from.max_anisotropy);
            to.lod_bias = from.lod_bias + from.border_color[3];
        },
    )
}

pub(crate) fn setters(len: usize) -> Work {
    compare(
        len,
        |from, to| {
            to.set_handle(from.handle).set_flags(from.channel).set_lod_bias(0.5).set_border_color(from.border_color);
        },
        |from, to| {
            to.handle = from.handle;
            to.flags = from.channel;
            to.lod_bias = 0.5;
            to.border_color = from.border_color;
        },
    )
}

pub(crate) fn with_chains(len: usize) -> Work {
    compare(
        len,
        |from, to| {
            *to = Sampler::DEFAULT
                .with_handle(from.handle)
                .with_flags(from.channel)
                .with_lod_bias(0.5)
                .with_border_color(from.border_color);
        },
        |from, to| {
            *to = Sampler {
                handle: from.handle,
                flags: from.channel,
                max_anisotropy: 1,
                lod_bias: 0.5,
                channel: 0,
                border_color: from.border_color,
            };
        },
    )
}

pub(crate) fn arrays(len: usize) -> Work {
    compare(
        len,
        |from, to| {
            to.set_border_color_at(from.flags as usize % 4, from.border_color_at(from.channel as usize));
            to.border_color_mut()[0] = 1.0;
        },
        |from, to| {
            to.border_color[from.flags as usize % 4] = from.border_color[from.channel as usize];
            to.border_color[0] = 1.0;
        },
    )
}
