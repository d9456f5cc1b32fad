//! `wishfall-lab playthrough`.

use super::pieces::Sources;
use clap::Args;
use std::path::{Path, PathBuf};
use std::{io::Write, sync::Arc};
use wishfall::{Faults, Save};
use wishfall_bot::{Route, Step, extras, whole_route};
use wishfall_content::{Content, WorldFiles, seed_named};
use wishfall_lab::playthrough::{Company, Extent, News, Playthrough, Summary, left_behind, rescue};
use wishfall_lab::{hollow, read_text};
use wishfall_sim::{Bag, Relic, State};

#[derive(Args)]
pub struct Arguments {
    /// One player, who swaps heroes
    #[arg(long, conflicts_with = "online")]
    solo: bool,
    /// Two peers on a simulated link
    #[arg(long)]
    online: bool,
    /// The round trip
    #[arg(long, value_name = "MS", default_value = "200", requires = "online")]
    rtt: String,
    /// Plus or minus, each way
    #[arg(long, value_name = "MS", default_value = "30", requires = "online")]
    jitter: String,
    #[arg(long, value_name = "PERCENT", default_value = "10", requires = "online")]
    loss: String,
    /// Seeds the link
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Go down the Hollow from its camp instead, with this seed: a number, or any words
    #[arg(long, value_name = "SEED", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["everything", "rescue", "route", "from", "to", "resume"])]
    hollow: Option<String>,
    /// How many of its floors to clear
    #[arg(long, value_name = "N", default_value_t = 3, requires = "hollow")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..1000))]
    floors: u16,
    #[command(flatten)]
    sources: Sources,
    /// Go on after the ending, until everything has been found
    #[arg(long)]
    everything: bool,
    /// Then play at random from points along the route, recall, and see that it goes on
    #[arg(long)]
    rescue: bool,
    /// Play the world in this folder
    #[arg(long, value_name = "DIR")]
    world: Option<PathBuf>,
    /// Follow the route in this RON file. Several are joined
    #[arg(long, value_name = "FILE")]
    route: Vec<PathBuf>,
    /// Start at this room's lantern and first leg, or with ROOM:2 its second
    #[arg(long, value_name = "ROOM")]
    from: Option<String>,
    /// Stop after this room's next leg, or with ROOM:2 its second
    #[arg(long, value_name = "ROOM")]
    to: Option<String>,
    /// Start with `all` relics, or with those named
    #[arg(long, value_name = "NAME,..", requires = "from")]
    relics: Option<String>,
    /// Start from this save's lantern
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    resume: Option<PathBuf>,
    /// Write the game, as it ends, to this new save
    #[arg(long, value_name = "FILE")]
    save_to: Option<PathBuf>,
    /// How often a step may stick and be tried again [default: 2; with --from, 0; in the Hollow, 4]
    #[arg(long, value_name = "N")]
    retries: Option<usize>,
    /// Write each step to standard error as it begins
    #[arg(long)]
    trace: bool,
    /// Write the result as a JSON object
    #[arg(long)]
    json: bool,
}

type Legs = Vec<(String, Vec<Step>)>;

pub fn run(arguments: Arguments) -> Result<(), String> {
    let playthrough = prepare(&arguments)?;
    let (world, mut steps) = (&playthrough.content.world, Vec::new());
    let outcome = playthrough.run(|news| {
        tell(&playthrough, &news, arguments.trace);
        if let News::Step(_, step, state) = news {
            steps.extend(arguments.rescue.then_some((step, *state)));
        }
    })?;
    if let Some(path) = &arguments.save_to {
        write_save(path, &playthrough.content, &outcome.state)?;
    }

    let extent = match (&arguments.from, &arguments.to) {
        _ if arguments.hollow.is_some() => Extent::Floors(arguments.floors),
        (None, None) if arguments.everything => Extent::Everything,
        (None, None) if arguments.route.is_empty() => Extent::Story,
        _ => Extent::Part,
    };
    let summary = Summary::of(world, &outcome, extent);
    if arguments.json {
        println!("{}", serde_json::to_string(&summary).expect("a summary is plain data"));
    } else {
        println!("{summary}");
    }
    match outcome.setbacks.last() {
        Some(last) if !outcome.reached_the_end => {
            Err(format!("The playthrough stuck at {}; mend the room or the route.", last.name))
        }
        _ if !summary.finished && extent == Extent::Everything => {
            let missed = left_behind(world, &outcome.state);
            Err(format!(
                "The route leaves behind: {}.",
                if missed.is_empty() { "the ending".to_owned() } else { missed.join("; ") }
            ))
        }
        _ if !summary.finished => Err("The route ends before the story does.".to_owned()),
        _ if summary.desyncs > 0 => Err("The peers desynced; run `wishfall synctest`.".to_owned()),
        _ => check_rescues(&playthrough, &steps),
    }
}

pub fn tell(playthrough: &Playthrough, news: &News, traces: bool) {
    match *news {
        News::Step(follower, step, state) if traces => {
            let line =
                follower.route().trace(&playthrough.content.around(state).world, state, step);
            eprintln!("{line}; thought {}k", follower.thought() / 1000);
        }
        News::Step(..) => {}
        News::Setback(setback) => eprintln!("{setback}\n{}", setback.picture),
    }
}

fn check_rescues(playthrough: &Playthrough, steps: &[rescue::Checkpoint]) -> Result<(), String> {
    let failures = rescue::failures(playthrough, &rescue::checkpoints(steps));
    failures.iter().for_each(|report| eprintln!("{report}"));
    match failures.len() {
        0 => Ok(()),
        count => Err(format!(
            "A recall did not rescue the game at {count} of the points tried; mend the room or the route."
        )),
    }
}

fn prepare(arguments: &Arguments) -> Result<Playthrough, String> {
    let files =
        arguments.world.as_deref().map_or(Ok(WorldFiles::built_in()), WorldFiles::from_folder);
    let content =
        files.and_then(|files| Content::load(&files)).map_err(|broken| broken.to_string())?;
    let (content, solutions) = arguments.sources.furnish(content)?;
    let Some(seed) = arguments.hollow.as_deref().map(seed_named) else {
        return prepare_the_story(arguments, content);
    };
    let (content, company) = (Arc::new(content), company(arguments)?);
    let descent = hollow::descent(content, solutions, (seed, arguments.floors), company)?;
    Ok(Playthrough { retries: arguments.retries.unwrap_or(descent.retries), ..descent })
}

fn prepare_the_story(arguments: &Arguments, content: Content) -> Result<Playthrough, String> {
    let world = &content.world;
    let mut legs = Legs::new();
    for path in &arguments.route {
        legs.extend(read_route(path)?);
    }
    if arguments.route.is_empty() {
        let further = if arguments.everything { extras() } else { Vec::new() };
        // A world that was exported before the second act stops short.
        let has_an_ending = State::new(world, world.start).completion(world).endings.of > 0;
        let built_in = (0..).zip(whole_route().into_iter().chain(further)).take_while(
            |(number, (room, _))| {
                has_an_ending || *number == 0 || content.room_named(room).is_some()
            },
        );
        legs.extend(built_in.map(|(_, (room, steps))| (room.to_owned(), steps.to_vec())));
    }
    let first = arguments.from.as_deref().map_or(Ok(0), |room| find_leg(&legs, room, 0))?;
    if let Some(room) = &arguments.to {
        legs.truncate(find_leg(&legs, room, first)? + 1);
    }
    let legs = legs[first..].iter().map(|(room, steps)| (room.as_str(), steps.as_slice()));
    let route = Route::new(world, legs)?;

    let start = match route.first_room().filter(|_| arguments.from.is_some()) {
        Some(room) => State::visiting(world, room, bag_of(arguments.relics.as_deref())?),
        None => match &arguments.resume {
            Some(path) => read_save(path, &content)?,
            None => State::new(world, world.start),
        },
    };
    let retries = arguments.retries.unwrap_or(if arguments.from.is_some() { 0 } else { 2 });
    Ok(Playthrough {
        content: Arc::new(content),
        route,
        start,
        company: company(arguments)?,
        retries,
    })
}

fn company(arguments: &Arguments) -> Result<Company, String> {
    if !arguments.online {
        return Ok(if arguments.solo { Company::Solo } else { Company::Couch });
    }
    let mut faults = Faults::default();
    for (name, value) in
        [("rtt", &arguments.rtt), ("jitter", &arguments.jitter), ("loss", &arguments.loss)]
    {
        faults.set(name, value).map_err(|problem| format!("Cannot start: {problem}."))?;
    }
    Ok(Company::Online { link: faults.conditions, seed: arguments.seed })
}

fn read_route(path: &Path) -> Result<Legs, String> {
    read_text(path)
        .and_then(|text| ron::from_str(&text).map_err(|error| error.to_string()))
        .map_err(|problem| format!("Cannot use the route {}: {problem}.", path.display()))
}

fn read_save(path: &Path, content: &Content) -> Result<State, String> {
    let save = read_text(path).and_then(|text| Save::parse(&text));
    let save =
        save.map_err(|problem| format!("Cannot use the save {}: {problem}.", path.display()))?;
    Ok(content.resume(save.progress(content)))
}

fn write_save(path: &Path, content: &Arc<Content>, state: &State) -> Result<(), String> {
    let text = Save::of(content, &state.progress(&content.around(state).world)).text();
    std::fs::File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| format!("Cannot write the save {}: {error}.", path.display()))
}

/// The first leg from `first` on that is in the room, or with `ROOM:N` the Nth of the whole route.
fn find_leg(legs: &Legs, wanted: &str, first: usize) -> Result<usize, String> {
    let (room, number) = wanted.split_once(':').map_or((wanted, None), |(a, b)| (a, Some(b)));
    let mut visits = (0..legs.len()).filter(|&leg| legs[leg].0 == room);
    let found = match number {
        None => visits.find(|&leg| leg >= first),
        Some(number) => number.parse::<usize>().ok().and_then(|n| visits.nth(n.checked_sub(1)?)),
    };
    found.filter(|&leg| leg >= first).ok_or_else(|| {
        let rooms: Vec<_> = legs[first..].iter().take(40).map(|(room, _)| room.as_str()).collect();
        format!("The route has no leg {wanted:?} ahead; it goes through {}.", rooms.join(", "))
    })
}

fn bag_of(names: Option<&str>) -> Result<Bag, String> {
    let relic = |name: &str| {
        let known = Relic::ALL.map(Relic::name).join(", ");
        Relic::named(name.trim()).ok_or(format!("{name:?} is not `all`, or one of {known}."))
    };
    match names {
        None => Ok(Bag::EMPTY),
        Some("all") => Ok(Bag::FULL),
        Some(names) => names.split(',').map(relic).collect(),
    }
}
