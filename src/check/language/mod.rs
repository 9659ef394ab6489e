//! The languages that solutions come in, and how to tell them from the code.

mod mask;

use crate::text::joined;

crate::text::named! {
    Language "language" {
        C "c"
        Cpp "cpp"
        Java "java"
        Python "python"
        JavaScript "javascript"
        Rust "rust"
        Kotlin "kotlin"
        Swift "swift"
        Go "go"
        CSharp "csharp"
        Ruby "ruby"
    }
}

struct Traits {
    title: &'static str,
    /// The first is the usual one.
    extensions: &'static [&'static str],
    /// Pieces of code that are common in this language and rare in the others. Spaces do not count.
    marks: &'static str,
}

const C_MARKS: &str =
    "#include #define scanf( scanf_s( printf( puts( getchar( intmain( voidmain( \nmain(";

impl Language {
    /// What the page can run.
    pub const IN_PAGE: &[Self] = &[Self::Cpp, Self::C, Self::Java, Self::Python, Self::JavaScript];

    fn traits(self) -> Traits {
        let (title, extensions, marks): (_, &[_], _) = match self {
            Self::C => ("C", &["c"], C_MARKS),
            Self::Cpp => (
                "C++",
                &["cpp", "cc", "cxx"],
                "std:: namespacestd cin>> cout<< <iostream> <cstdio> <vector> <algorithm> <cstring> <cstdlib> <string> bits/stdc++ template< (auto",
            ),
            Self::Java => (
                "Java",
                &["java"],
                "importjava System.out System.in staticvoidmain(String String[]args newScanner( newBufferedReader( throwsIOException throwsException publicclass",
            ),
            Self::Python => (
                "Python",
                &["py"],
                "\ndef \nimportsys \nfrom input() sys.stdin inrange( \nelif \nprint( ):\n open(0) map(int __name__ \nexit()",
            ),
            Self::JavaScript => (
                "JavaScript",
                &["js", "cjs", "mjs"],
                "require( console.log( process.std readFileSync( === )=> \nfunction for(let \nconst .map(Number) process.exit(",
            ),
            Self::Rust => (
                "Rust",
                &["rs"],
                "fnmain() letmut println!( usestd:: .unwrap() io::stdin usize Vec<",
            ),
            Self::Kotlin => (
                "Kotlin",
                &["kt"],
                "funmain( \nval \nfun readLine()!! readln() .toInt() IntArray( arrayOf( `in` 0until",
            ),
            Self::Swift => (
                "Swift",
                &["swift"],
                "importFoundation readLine()!. split(separator: ..< \nfunc Int($0) \nguard repeating: ->Bool",
            ),
            Self::Go => ("Go", &["go"], "packagemain\n funcmain() fmt. := bufio. os.Stdin"),
            Self::CSharp => (
                "C#",
                &["cs"],
                "usingSystem Console.Write Console.ReadLine voidMain( int.Parse .Split( Console.Open",
            ),
            Self::Ruby => ("Ruby", &["rb"], "gets. \nputs \nend\n .to_i .each .times &: do|"),
        };
        Traits { title, extensions, marks }
    }

    /// The code with its comments and the insides of its strings blanked.
    pub fn mask(self, code: &str) -> String {
        let comments: &[_] = match self {
            Self::Python | Self::Ruby => &[("#", "\n")],
            _ => &[("//", "\n"), ("/*", "*/")],
        };
        let quotes: &[_] = match self {
            Self::JavaScript | Self::Go => &["\"", "'", "`"],
            _ => &["\"\"\"", "'''", "\"", "'"],
        };
        mask::mask(code, comments, quotes)
    }

    pub fn title(self) -> &'static str {
        self.traits().title
    }

    pub fn extension(self) -> &'static str {
        self.traits().extensions[0]
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        let extension = extension.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|known| known.traits().extensions.contains(&&*extension))
    }

    /// The language that the code has most marks of, if it has two or more and none has as many.
    pub fn of_code(code: &str) -> Option<Self> {
        // No language starts a line so but in a comment, even those that write theirs otherwise.
        let code = &joined(code.lines().filter(|line| !line.trim_start().starts_with("//")), "\n");
        let score = |language: Self| {
            let bare = format!("\n{}\n", language.mask(code)).replace([' ', '\t'], "");
            let count = |marks: &str| marks.split(' ').filter(|mark| bare.contains(mark)).count();
            match count(language.traits().marks) {
                // C++ has all of C's marks too.
                own @ 1.. if language == Self::Cpp => own + count(C_MARKS),
                own => own,
            }
        };
        let mut scores: Vec<_> = Self::ALL.iter().map(|&known| (score(known), known)).collect();
        scores.sort_unstable();
        let [.., (second, _), (best, language)] = scores[..] else { return None };
        (best >= 2 && best > second).then_some(language)
    }

    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn is_compiled(self) -> bool {
        !matches!(self, Self::Python | Self::JavaScript | Self::Ruby)
    }

    /// Whether a closer run, with sanitizers or tracing, can find a line that a plain one cannot.
    pub fn can_be_inspected(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Python)
    }
}
