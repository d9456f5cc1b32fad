//! `wishfall-lab playthrough`.

use clap::Args;
use std::path::{Path, PathBuf};
use std::{io::Read, sync::Arc};
use wishfall::Faults;
use wishfall_bot::{Route, Step, extras, whole_route};
use wishfall_content::{Content, WorldFiles};
use wishfall_lab::playthrough::{Company, Extent, News, Playthrough, Summary, left_behind, rescue};
use wishfall_sim::{Bag, Relic, State};

const MAX_ROUTE_BYTES: u64 = 1 << 20;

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
    /// How often a step may stick and be tried again from the lantern [default: 2; with --from, 0]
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
    let (world, route) = (&playthrough.content.world, &playthrough.route);
    let mut steps = Vec::new();
    let outcome = playthrough.run(|news| match news {
        News::Step(step, state) => {
            if arguments.trace {
                eprintln!("{}", route.trace(world, state, step));
            }
            steps.extend(arguments.rescue.then_some((step, *state)));
        }
        News::Setback(setback) => eprintln!("{setback}\n{}", setback.picture),
    })?;

    let extent = match (&arguments.from, &arguments.to) {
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
        None => State::new(world, world.start),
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
    let unusable = |problem: String| format!("Cannot use the route {}: {problem}.", path.display());
    let text = std::fs::File::open(path)
        .and_then(|file| std::io::read_to_string(file.take(MAX_ROUTE_BYTES + 1)))
        .map_err(|error| unusable(error.to_string()))?;
    if text.len() as u64 > MAX_ROUTE_BYTES {
        return Err(unusable("it is larger than 1 MiB".to_owned()));
    }
    ron::from_str(&text).map_err(|error| unusable(error.to_string()))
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
