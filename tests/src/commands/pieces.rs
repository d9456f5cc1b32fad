//! `wishfall-lab pieces`.

use clap::Args;
use std::path::PathBuf;
use wishfall_content::{Content, WorldFiles};
use wishfall_lab::hollow::{Solutions, proof_of};
use wishfall_lab::playthrough::{Company, Playthrough};

#[derive(Args)]
pub struct Arguments {
    /// The pieces to prove [default: all]
    names: Vec<String>,
    #[command(flatten)]
    sources: Sources,
    /// One player, who swaps heroes
    #[arg(long)]
    solo: bool,
    /// Write each step to standard error as it begins
    #[arg(long)]
    trace: bool,
}

#[derive(Args)]
pub struct Sources {
    /// Build the Hollow from the pieces in this folder
    #[arg(long, value_name = "DIR")]
    pieces: Option<PathBuf>,
    /// Solve its pieces as this folder says
    #[arg(long, value_name = "DIR")]
    solutions: Option<PathBuf>,
}

impl Sources {
    pub fn furnish(&self, content: Content) -> Result<(Content, Solutions), String> {
        let content = match &self.pieces {
            Some(folder) => WorldFiles::from_folder(folder)
                .and_then(|files| content.with_pieces(files))
                .map_err(|broken| broken.to_string())?,
            None => content,
        };
        let solutions = self.solutions.as_deref();
        Ok((content, solutions.map_or_else(Solutions::built_in, Solutions::from_folder)?))
    }
}

pub fn run(arguments: Arguments) -> Result<(), String> {
    let content = Content::built_in().map_err(|broken| broken.to_string())?;
    let (content, solutions) = arguments.sources.furnish(content)?;
    let mut names: Vec<_> = arguments.names.iter().map(|it| it.trim_end_matches(".tmx")).collect();
    if names.is_empty() {
        names.extend(content.piece_names());
    }
    let mut failures = Vec::new();
    for (name, is_mirrored) in names.into_iter().flat_map(|name| [(name, false), (name, true)]) {
        let company = if arguments.solo { Company::Solo } else { Company::Couch };
        let proof = Playthrough { company, ..proof_of(&content, &solutions, name, is_mirrored)? };
        let outcome = proof.run(|news| super::playthrough::tell(&proof, &news, arguments.trace))?;
        let title = format!("{name}{}", if is_mirrored { ", mirrored" } else { "" });
        let verdict = if outcome.reached_the_end { "proved" } else { "STUCK" };
        println!("{title}: {verdict} after {} ticks, for {} health", outcome.ticks, outcome.harm);
        failures.extend((!outcome.reached_the_end).then_some(title));
    }
    match failures.is_empty() {
        true => Ok(()),
        false => Err(format!("Mend the piece or the solution of {}.", failures.join("; "))),
    }
}
