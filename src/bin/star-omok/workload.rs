//! The options that say which stars a command is about.

use crate::output::Failure;
use star_omok::internals::star::{conflict::Spelling, text};
use star_omok::{Part, Pattern, Star};

#[derive(clap::Args)]
pub struct Clues {
    /// An empty star of 5 to 30 points
    #[arg(long, value_name = "N")]
    points: Option<usize>,
    /// A star's cells along its outline from the top tip, x for an empty one: "1 x x 12 …"
    #[arg(long)]
    cells: Option<String>,
    /// Join each tip to the one K further on, from 2 to below half the points [default: 2]
    #[arg(long, value_name = "K")]
    pub step: Option<usize>,
}

impl Clues {
    pub fn star(&self) -> Result<Option<Star>, Failure> {
        let Some(cells) = &self.cells else {
            let step = self.step.unwrap_or(Pattern::USUAL_STEP);
            return Ok(self
                .points
                .map(|points| Pattern::new(points, step))
                .transpose()?
                .map(Star::from));
        };
        let star = text::read(cells, self.step)?;
        let pattern = Pattern::new(self.points.unwrap_or(star.points()), star.pattern().step())?;
        Ok(Some(Star::with_pattern(pattern, &star.cells().collect::<Vec<_>>())?))
    }

    pub fn spelling(&self) -> Spelling {
        self.cells.as_deref().map_or(Spelling::Numbers, text::spelling)
    }
}

#[derive(clap::Args)]
pub struct Workload {
    #[command(flatten)]
    clues: Clues,
    /// Do only part I of N, with I from 0; the parts add up to the whole
    #[arg(long, value_name = "I/N", default_value = "0/1", value_parser = part)]
    pub part: Part,
}

impl Workload {
    pub fn star(&self) -> Result<Star, Failure> {
        self.clues.star()?.ok_or_else(|| Failure::Other("expected --points N or --cells".into()))
    }
}

fn part(text: &str) -> Result<Part, String> {
    let numbers =
        text.split_once('/').and_then(|(index, of)| index.parse().ok().zip(of.parse().ok()));
    let part = numbers.and_then(|(index, of)| Part::new(index, of).ok());
    part.ok_or_else(|| format!("expected I/N, with I from 0 to N-1 and N at most {}", Part::MOST))
}
