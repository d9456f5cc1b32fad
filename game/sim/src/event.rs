//! What happened in a tick, for the view to show and play. Events never feed back into the rules.

use crate::{FlagId, Hero, KindId, Point};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub source: Source,
    pub kind: EventKind,
    /// The source's bottom centre.
    pub at: Point,
    /// The damage done, a found relic's place in [`Relic::ALL`](crate::Relic::ALL), or what its
    /// kind says.
    pub amount: u16,
    /// What an entity was, since its slot may be free by the time this is shown.
    pub thing: Option<KindId>,
}

impl Event {
    pub fn new(source: Source, kind: EventKind, at: Point) -> Self {
        Self { source, kind, at, amount: 0, thing: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Hero(Hero),
    /// An index into [`State::entities`](crate::State::entities).
    Entity(u8),
    /// Breakable terrain. [`World::piece`](crate::World::piece) finds it.
    Piece(FlagId),
    /// An index into [`State::doorways`](crate::State::doorways).
    Doorway(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Jumped,
    AirJumped,
    Flapped,
    Landed,
    StoneLanded,
    Crouched,
    Petrified,
    Thawed,
    Lifted,
    Threw,
    Dropped,
    Recalled,
    Stepped,
    Waded,
    Splashed,
    Hurt,
    Healed,
    Pinged,
    Counted,
    CountEnded,
    PlatePressed,
    PlateReleased,
    DoorMoved,
    DoorStopped,
    LockRattled,
    LockOpened,
    ChestOpened,
    LootTaken,
    LanternLit,
    WishMade,
    Downed,
    Revived,
    Stroked,
    Leapt,
    TailGrown,
    TailShed,
    RelicTaken,
    RelicChosen,
    Drilled,
    Slashed,
    Lunged,
    FrostCast,
    Gusted,
    RockBroke,
    VinesCut,
    Clanked,
    Stomped,
    FoeHurt,
    FoeDied,
    FoeAlerted,
    FoeWarned,
    FoeFired,
    FoeCharged,
    FoeCrashed,
    Froze,
    Unfroze,
    ShotBurst,
    ShotTurned,
    LeverPulled,
    LeverReset,
    CrateScraped,
    CrateLanded,
    PinwheelSpun,
    FlowerOpened,
    FlowerClosed,
    CoinTossed,
    Entered,
    Rested,
    Dawned,
    Dusked,
    BossWoke,
    BossDazed,
    BossEnraged,
    BossLeapt,
    BossFlared,
    BossDefeated,
    /// A relic had nothing to work on.
    Fumbled,
    EchoSent,
    ChimeRung,
    PickSwung,
    RubbleMined,
    BlockSet,
    BlockTaken,
    EmberCast,
    Ignited,
    Doused,
    KegBurst,
    Regrew,
    SlagBroke,
    Attracted,
    Flung,
    Released,
    Boarded,
    Alighted,
    CartRolled,
    CartHopped,
    CartLanded,
    CartCrashed,
    FuelSpent,
    Refuelled,
    ShadeLit,
    ShadeSnuffed,
    DoorwayDrawn,
    DoorwayErased,
    DoorwayEntered,
    DoorwayLeft,
    Banished,
    MirrorTurned,
    BeamLit,
    BeamLost,
    WindRose,
    WindFell,
    Travelled,
    StoryEnded,
    // These come from a thing, and their amount is the index of the hero who did it.
    Talked,
    /// A board or the seed stone.
    Read,
    Robbed,
    AlmsGiven,
    HarmlessHurt,
    SoulTaken,
    DreamBegan,
    BoonTaken,
    // These come from a thing.
    /// A person has gone in, or come out.
    HouseDoorShut,
    KeepsakeTaken,
    /// An afterlife's.
    GateOpened,
    SealLit,
    // The rest come from a hero.
    /// Its amount is by how much.
    KarmaRose,
    KarmaFell,
    /// Its amount is the mission's place in [`World::missions`](crate::World::missions).
    MissionTaken,
    MissionDone,
    ErrandTaken,
    /// Its amount is the pay.
    ErrandDone,
    /// Its amount is the ware's place in [`Ware::ALL`](crate::Ware::ALL).
    Bought,
    UsedUp,
    Dressed,
    GuildJoined,
    GuildLeft,
    /// To an afterlife, and back.
    Passed,
    Returned,
    /// The partner has gathered a soul in Bright, or in Dim.
    Blessed,
    Avenged,
    DreamEnded,
    SeedChosen,
    PassageTaken,
    RunEnded,
}

/// One tick's events. Past its capacity more are dropped: they would only be noise.
#[derive(Default)]
pub struct Events(ArrayVec<Event, 64>);

impl Events {
    pub(crate) fn push(&mut self, event: Event) {
        _ = self.0.try_push(event);
    }
}

impl core::ops::Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
