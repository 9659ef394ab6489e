use crate::output::{Failure, Outcome, Output, Status};
use crate::{input, names::one_of};
use serde_json::json;
use star_omok::internals::report::record::warnings;
use star_omok::{FileOptions, Format, convert};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// An SGF, .lib, .pos or .psq file, or a move list [default: standard input]
    file: Option<PathBuf>,
    /// sgf and lib hold the whole tree; psq and moves, the main line
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    to: Format,
    /// The board's size for a record that names none [default: 15]
    #[arg(long)]
    size: Option<usize>,
    /// The file's encoding, such as GBK, Big5, Shift_JIS, EUC-KR or windows-1251 [default: the one that it names, else UTF-8]
    #[arg(long)]
    encoding: Option<String>,
    /// The encoding of the .lib that is written [default: the one that was read]
    #[arg(long, value_name = "ENCODING")]
    lib_encoding: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    if arguments.to == Format::Lib && (out.json || io::stdout().is_terminal()) {
        let advice = "a .lib is binary: send it to a file, as in `> game.lib`, without --json";
        return Err(Failure::Other(advice.to_owned()));
    }
    let mut options = FileOptions::default();
    options.size = arguments.size;
    options.encoding = arguments.encoding.clone();
    options.lib_encoding = arguments.lib_encoding.clone();
    let written =
        convert(&input::record_bytes(arguments.file.as_deref())?, arguments.to, &options)?;
    if out.json {
        let text = String::from_utf8_lossy(&written.bytes);
        out.print(&json!({ "text": text, "warnings": warnings(&written.warnings) }), "")?;
    } else {
        out.print_bytes(&written.bytes)?;
    }
    for warning in &written.warnings {
        let option = if warning.code() == "garbled" { " (--encoding)" } else { "" };
        out.remark(format_args!("warning: {warning}{option}"));
    }
    Ok(Status::Done)
}
