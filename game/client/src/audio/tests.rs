//! Listens to the real mixer, through a backend that records in place of a sound device.

use super::drones::Levels;
use super::effects::TABLE;
use super::mixer::{Mixer, Volumes};
use super::music::Score;
use kira::backend::{Backend, Renderer};
use kira::{Decibels, Panning};
use std::collections::BTreeSet;
use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_SECOND: usize = 2 * SAMPLE_RATE as usize;

/// Hands the renderer to the test.
struct Recorder(Sender<Renderer>);

impl Backend for Recorder {
    type Settings = Option<Sender<Renderer>>;
    type Error = ();

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(sender.ok_or(())?), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.send(renderer).map_err(drop)
    }
}

struct Studio {
    mixer: Mixer<Recorder>,
    renderer: Renderer,
}

impl Studio {
    fn new(volumes: Volumes) -> Self {
        let (sender, receiver) = channel();
        let mixer = Mixer::open_with(Some(sender), volumes).unwrap();
        Self { mixer, renderer: receiver.recv().unwrap() }
    }

    fn playing(region: &str, darkness: f32) -> Self {
        let mut studio = Self::new(Volumes::default());
        studio.mixer.set_mood(region, darkness);
        studio
    }

    fn play(&mut self, name: &str) {
        self.mixer.play(name, Decibels::IDENTITY, Panning::CENTER);
    }

    /// All at once and from one side, so that they add up as badly as they can.
    fn play_pile(&mut self) {
        for name in ["LootTaken"; 23].into_iter().chain(["ChestOpened", "StoneLanded", "WishMade"])
        {
            self.mixer.play(name, Decibels::IDENTITY, Panning(0.7));
        }
    }

    /// Left and right samples in turn.
    fn record(&mut self, seconds: f64) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * (seconds * f64::from(SAMPLE_RATE)) as usize];
        for buffer in samples.chunks_mut(2048) {
            self.renderer.on_start_processing();
            self.renderer.process(buffer, 2);
        }
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}

fn levels(samples: &[f32]) -> String {
    let [peak, rms] = [peak(samples), rms(samples)].map(|level| 20.0 * level.log10());
    format!("peak {peak:.1} dBFS, RMS {rms:.1} dBFS")
}

/// The variants of an enum, read from its source, so that a new one cannot be forgotten here.
fn variants(source: &'static str, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1;
    let lines = body.split_once('}').unwrap().0.lines().map(str::trim);
    lines.filter(|line| !line.starts_with("//")).filter_map(|line| line.strip_suffix(','))
}

fn table_names() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter_map(|line| Some(line.strip_suffix(" = [")?.trim_matches('"')))
}

fn effect_names() -> Vec<&'static str> {
    let events = variants(include_str!("../../../sim/src/event.rs"), "EventKind");
    events.chain(variants(include_str!("mod.rs"), "Cue")).collect()
}

#[test]
fn every_event_and_cue_has_a_sound_that_is_audible_and_needs_no_limiting() {
    let (for_one_thing, general): (Vec<_>, Vec<_>) =
        table_names().partition(|name| name.contains('.'));
    for name in general.iter().chain(&for_one_thing) {
        let mut studio = Studio::new(Volumes::default());
        studio.play(name);
        let samples = studio.record(2.5);
        println!("{name}: {}", levels(&samples[..SAMPLES_PER_SECOND / 10]));
        assert!((0.03..0.84).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
    }
    assert_eq!(BTreeSet::from_iter(general), BTreeSet::from_iter(effect_names()));
}

#[test]
fn a_thing_has_its_own_sound_for_an_event_or_else_the_usual_one() {
    let world = wishfall_content::Content::built_in().unwrap().world;
    for (event, thing) in table_names().filter_map(|name| name.split_once('.')) {
        assert!(effect_names().contains(&event), "{event}");
        assert!(world.kinds.iter().any(|kind| kind.name == thing), "{thing}");
    }
    let [usual, burr, crab] = ["FoeDied", "FoeDied.burr", "FoeDied.crab"].map(|name| {
        let mut studio = Studio::new(Volumes::default());
        studio.play(name);
        studio.record(0.1)
    });
    assert!(burr == usual && crab != usual);
}

#[test]
fn water_muffles_high_sounds_and_leaves_low_ones() {
    let loss = |name| {
        let [clear, muffled] = [false, true].map(|muffled| {
            let mut studio = Studio::new(Volumes::default());
            studio.mixer.set_muffled(muffled);
            studio.record(0.3);
            studio.play(name);
            rms(&studio.record(0.3))
        });
        clear / muffled
    };
    assert!(loss("LootTaken") > 3.0 && loss("StoneLanded") < 1.2);
}

#[test]
fn a_dream_changes_the_music_but_hardly_its_level() {
    let [awake, dreaming] = [false, true].map(|dreams| {
        let mut studio = Studio::playing("village", 0.0);
        studio.mixer.set_dreaming(dreams);
        studio.record(2.0);
        studio.record(4.0)
    });
    println!("awake: {}\ndreaming: {}", levels(&awake), levels(&dreaming));
    let difference: Vec<_> = awake.iter().zip(&dreaming).map(|(a, b)| a - b).collect();
    assert!(rms(&difference) > rms(&awake) / 2.0);
    assert!((0.7..1.4).contains(&(rms(&dreaming) / rms(&awake))));
}

#[test]
fn a_drone_is_heard_while_it_is_renewed_and_then_lapses() {
    let still = Levels::default();
    for (name, drone) in [
        ("hiss", Levels { hiss: 1.0, ..still }),
        ("rumble", Levels { rumble: 1.0, ..still }),
        ("wind", Levels { wind: 1.0, ..still }),
        ("rain", Levels { rain: 1.0, ..still }),
    ] {
        let mut studio = Studio::new(Volumes::default());
        let renewed = (0..50).flat_map(|_| {
            studio.mixer.sustain(drone);
            studio.record(0.1)
        });
        let samples: Vec<_> = renewed.collect();
        println!("{name}: {}", levels(&samples));
        assert!(rms(&samples) > 0.008 && peak(&samples) < 0.3, "{name}");
        studio.record(1.5);
        assert!(peak(&studio.record(0.1)) < 1e-4, "{name}");
    }
}

/// Kira's own clamp is at 1, so a lower peak shows that it never acted.
#[test]
fn a_pile_of_effects_over_the_music_does_not_clip() {
    let mut studio = Studio::playing("dawnfield", 0.5);
    studio.record(3.0);
    studio.play_pile();
    let pile = studio.record(2.0);
    effect_names().iter().for_each(|name| studio.play(name));
    let everything = studio.record(1.0);
    println!("pile: {}\nevery effect at once: {}", levels(&pile), levels(&everything));
    assert!((0.5..0.9).contains(&peak(&pile)));
    assert!((0.5..0.9).contains(&peak(&everything)));
}

#[test]
fn volume_zero_is_silent_from_the_start_and_when_turned_down() {
    let silent = Volumes { music: 0.0, effects: 0.0 };
    let mut studio = Studio::new(silent);
    studio.mixer.set_mood("title", 0.0);
    studio.play_pile();
    assert_eq!(peak(&studio.record(1.0)), 0.0);
    for volumes in [Volumes { music: 1.0, ..silent }, Volumes { effects: 1.0, ..silent }] {
        studio.mixer.set_volumes(volumes);
        assert!(peak(&studio.record(0.3)) > 0.01);
        studio.mixer.set_volumes(silent);
        studio.record(0.05);
        assert_eq!(peak(&studio.record(0.3)), 0.0);
    }
}

#[test]
fn a_sound_is_heard_again_once_its_copies_have_ended() {
    let mut studio = Studio::new(Volumes::default());
    for _ in 0..3 {
        (0..23).for_each(|_| studio.play("LootTaken"));
        assert!(peak(&studio.record(0.5)) > 0.1);
    }
}

#[test]
fn a_new_region_takes_over_from_the_old_without_a_gap() {
    let mut studio = Studio::playing("title", 0.0);
    studio.record(3.0);
    studio.mixer.set_mood("dawnfield", 0.0);
    assert!(studio.record(6.0).chunks(SAMPLES_PER_SECOND / 4).all(|part| rms(part) > 0.003));
    let mut alone = Studio::playing("dawnfield", 0.0);
    alone.record(6.0);
    let difference = std::iter::zip(studio.record(0.5), alone.record(0.5)).map(|(a, b)| a - b);
    assert!(peak(&difference.collect::<Vec<_>>()) < 0.001);
}

#[test]
#[ignore = "renders every score in full, and leaves the recordings in the temporary folder"]
fn whole_scores_are_quiet_and_centred_on_zero() {
    for (name, text) in Score::sources() {
        for (time, darkness) in [("day", 0.0), ("dusk", 0.5), ("night", 1.0)] {
            let seconds = Score::parse(text).unwrap().seconds + 10.0;
            let opened = Instant::now();
            let mut studio = Studio::playing(name, darkness);
            let start = opened.elapsed();
            let samples = studio.record(seconds);
            let load = 100.0 * opened.elapsed().as_secs_f64() / seconds;
            let offset = samples.iter().sum::<f32>() / samples.len() as f32;
            let levels = levels(&samples);
            println!("{name} {time}: {levels}, DC {offset:.0e}, start {start:.1?}, {load:.2}% CPU");
            let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            let path = std::env::temp_dir().join(format!("wishfall-{name}-{time}.f32"));
            std::fs::write(path, bytes).unwrap();
            assert!(peak(&samples) < 0.35 && rms(&samples) < 0.06 && offset.abs() < 1e-4);
        }
    }
}
