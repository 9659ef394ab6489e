//! Which class of a Java program to start, and what to call its file.

use super::{Source, is_in_name};

pub struct Entry {
    /// Java wants the file named after its public class, whatever the student called it.
    pub file_stem: String,
    /// With its package, and `$` before a nested class.
    pub main_class: String,
}

impl Source {
    pub fn java_entry(&self) -> Entry {
        let (mut public, mut package, mut mains) = (None, None, Vec::new());
        // The class that each open brace belongs to, if it opens one.
        let mut open: Vec<Option<&str>> = Vec::new();
        for piece in self.masked.split_inclusive(['{', '}', ';']) {
            let words: Vec<_> =
                piece.split(|symbol| !is_in_name(symbol)).filter(|word| !word.is_empty()).collect();
            let after = |keywords: &[&str]| {
                words.windows(2).find(|pair| keywords.contains(&pair[0])).map(|pair| pair[1])
            };
            match piece.chars().last() {
                Some('{') => {
                    let class = after(&["class", "enum", "interface", "record"]);
                    if open.is_empty() && words.contains(&"public") {
                        public = public.or(class);
                    }
                    if after(&["void"]) == Some("main") {
                        mains.push(open.iter().flatten().copied().collect::<Vec<_>>());
                    }
                    open.push(class);
                }
                Some('}') => drop(open.pop()),
                _ if open.is_empty() && words.first() == Some(&"package") => {
                    package = Some(words[1..].join(".") + ".");
                }
                _ => {}
            }
        }
        // A judge starts `Main`; an editor starts the public class.
        let named = |name| mains.iter().find(|path| path[..] == [name]);
        let main = named("Main").or(public.and_then(named)).or(mains.first());
        let main =
            main.filter(|path| !path.is_empty()).cloned().unwrap_or(vec![public.unwrap_or("Main")]);
        Entry {
            file_stem: public.unwrap_or(main[0]).to_owned(),
            main_class: package.unwrap_or_default() + &main.join("$"),
        }
    }
}
