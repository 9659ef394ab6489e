//! Makes a program behave under our compilers as it does under a judge's. Lines stay where they are.

mod c;
mod headers;
mod java;

use super::syntax::{Edits, SyntaxTree};
use super::{Language, Profile};

/// What a program is compiled for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    #[cfg(feature = "internals")]
    Native,
    /// One JVM for many runs, which `System.exit` must not end.
    #[cfg(feature = "internals")]
    JavaBatch,
    /// The page's sandbox.
    Wasm,
}

#[derive(Default)]
pub struct Adapted {
    pub code: String,
    /// A header to put before C or C++.
    pub prelude: String,
    /// What the judge's compiler would refuse it with, where ours would not.
    pub error: Option<String>,
}

pub fn adapt(tree: &SyntaxTree, target: Target, profile: Profile) -> Adapted {
    let (mut edits, mut adapted) = (Edits::default(), Adapted::default());
    match (tree.language, target) {
        (Language::C | Language::Cpp, _) => {
            adapted.prelude = c::prelude(tree, target == Target::Wasm);
            c::give_main_a_status(tree, &mut edits);
            if target == Target::Wasm {
                c::widen_longs(tree, &mut edits);
                c::rename_gnu_functions(tree, &mut edits);
                c::clear_variable_arrays(tree, &mut edits);
                if profile == Profile::Sanitized {
                    c::check_array_parameters(tree, &mut edits);
                }
                adapted.error =
                    headers::missing_include(tree).filter(|_| profile == Profile::Release);
            }
        }
        #[cfg(feature = "internals")]
        (Language::Java, Target::JavaBatch) => java::redirect_exit(tree, &mut edits),
        (Language::Java, Target::Wasm) => {
            java::blank_annotations(tree, &mut edits);
            if profile == Profile::Release {
                java::hide_constant_indices(tree, &mut edits);
            }
        }
        _ => {}
    }
    Adapted { code: edits.apply(&tree.text), ..adapted }
}

pub use c::visual_studio_use;
