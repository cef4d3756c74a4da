//! Follows `#include` and plain `#import` from the root, since a `#define` holds in all the text that is pasted after it.

use super::conditions::Conditions;
use super::context::Pasted;
use super::modules::Modules;

/// Fills the context's list of pasted files. A file counts where it is first included.
pub(super) fn record(modules: &Modules<'_>) {
    let context = &modules.context;
    // Each file that has not ended, with the number of its imports that are done.
    let mut open = vec![(context.pasted.borrow()[0].clone(), 0)];
    while let Some((outer, done)) = open.pop() {
        let Some(import) = outer.file.index.imports.get(done) else { continue };
        open.push((outer.clone(), done + 1));
        if !import.is_inclusion || import.path.is_qualified() {
            continue;
        }
        let certainty = match Conditions::new(context, &outer.file).hold(&import.guards) {
            Ok(false) => continue,
            verdict => outer.certainty.clone().and(verdict.map(drop)),
        };
        // A file that cannot be found defines nothing, so the user is asked for its flags.
        for file in modules.find(&outer.file, &import.path).unwrap_or_default() {
            let mut pasted = context.pasted.borrow_mut();
            if pasted.iter().all(|earlier| earlier.file != file) {
                let inner = Pasted { file, position: outer.position_of(import.offset), certainty: certainty.clone() };
                pasted.push(inner.clone());
                open.push((inner, 0));
            }
        }
    }
}
