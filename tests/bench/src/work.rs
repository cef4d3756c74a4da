//! Runs, checks and times the variants of one piece of work.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// As mapped GPU memory is aligned.
const OUTPUT_ALIGN: usize = 256;
/// Long enough for the clock, and short enough that some batches escape every interruption.
const BATCH: Duration = Duration::from_micros(500);
const TIME_PER_VARIANT: Duration = Duration::from_millis(400);
const MIN_ROUNDS: usize = 30;

/// Does the work a number of times, and leaves its result in the bytes.
type Repeat = Box<dyn FnMut(&mut [u8], u32)>;

/// Completes what a variant has queued. If it is given the output, it leaves the result there.
type Finish = Box<dyn FnMut(Option<&mut [u8]>)>;

struct Variant {
    name: &'static str,
    repeat: Repeat,
}

/// Several ways to produce the same bytes. All write to one place, so none is luckier with the caches.
pub(crate) struct Work {
    output: &'static mut [u8],
    variants: Vec<Variant>,
    finish: Finish,
}

impl Work {
    pub(crate) fn new(output_len: usize) -> Self {
        let bytes = vec![0; output_len + OUTPUT_ALIGN].leak();
        let start = bytes.as_ptr().align_offset(OUTPUT_ALIGN);
        Self { output: &mut bytes[start..][..output_len], variants: Vec::new(), finish: Box::new(|_| ()) }
    }

    /// Sets what follows each batch, outside the clock.
    #[cfg(feature = "wgpu")]
    pub(crate) fn finished_by(self, finish: impl FnMut(Option<&mut [u8]>) + 'static) -> Self {
        Self { finish: Box::new(finish), ..self }
    }

    /// Adds a variant. Ours comes first.
    pub(crate) fn variant(mut self, name: &'static str, mut once: impl FnMut(&mut [u8]) + 'static) -> Self {
        let repeat = move |output: &mut [u8], times| (0..times).for_each(|_| once(black_box(output)));
        self.variants.push(Variant { name, repeat: Box::new(repeat) });
        self
    }

    pub(crate) fn run(&mut self, name: &str, times: u32) -> Result<(), String> {
        let variant = self.variants.iter_mut().find(|variant| variant.name == name);
        (variant.ok_or_else(|| format!("there is no variant named `{name}`"))?.repeat)(self.output, times);
        Ok(())
    }

    /// Checks that every variant, once warm, writes the same bytes, and that these are not blank.
    pub(crate) fn check(&mut self) -> Result<(), String> {
        let mut first = None;
        for Variant { name, repeat } in &mut self.variants {
            repeat(self.output, 2);
            self.output.fill(0);
            repeat(self.output, 1);
            (self.finish)(Some(self.output));
            if self.output.iter().all(|&byte| byte == 0) {
                return Err(format!("`{name}` wrote nothing"));
            }
            let (first_name, expected) = first.get_or_insert_with(|| (*name, self.output.to_vec()));
            if let Some(at) = self.output.iter().zip(expected).position(|(found, expected)| found != expected) {
                return Err(format!("`{name}` and `{first_name}` differ at byte {at}"));
            }
        }
        Ok(())
    }

    /// The least seconds that each variant takes. They take turns, so that a slow spell of the machine hits them alike.
    pub(crate) fn time(&mut self) -> impl Iterator<Item = (&'static str, f64)> {
        let mut times = 1;
        while (0..3).any(|_| self.time_batch(0, times) < BATCH) {
            times *= 2;
        }
        let mut least = vec![Duration::MAX; self.variants.len()];
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < MIN_ROUNDS || start.elapsed().div_f64(least.len() as f64) < TIME_PER_VARIANT {
            for (index, least) in least.iter_mut().enumerate() {
                *least = self.time_batch(index, times).min(*least);
            }
            rounds += 1;
        }
        let seconds = least.into_iter().map(move |batch| batch.as_secs_f64() / f64::from(times));
        self.variants.iter().map(|variant| variant.name).zip(seconds)
    }

    fn time_batch(&mut self, variant: usize, times: u32) -> Duration {
        let repeat = &mut self.variants[variant].repeat;
        // So that it does not pay for writing back the cache lines that the variant before it left dirty.
        repeat(self.output, 1);
        (self.finish)(None);
        let start = Instant::now();
        repeat(self.output, times);
        let elapsed = start.elapsed();
        (self.finish)(None);
        elapsed
    }
}

/// Inputs that all variants share for the rest of the process.
pub(crate) fn inputs<T>(len: usize, make: impl FnMut(u32) -> T) -> &'static [T] {
    (1..).take(len).map(make).collect::<Vec<_>>().leak()
}

#[cfg(test)]
mod tests {
    use super::Work;

    #[test]
    fn variants_that_write_different_bytes_are_refused() {
        let mut work = Work::new(4).variant("a", |output| output.fill(1)).variant("b", |output| output[..3].fill(1));
        assert_eq!(work.check().unwrap_err(), "`b` and `a` differ at byte 3");
    }

    #[test]
    fn a_variant_that_writes_nothing_is_refused() {
        assert_eq!(Work::new(4).variant("idle", |_| ()).check().unwrap_err(), "`idle` wrote nothing");
    }
}
