//! The rooms that floors are built from: `assets/hollow`, one Tiled map each.

use crate::files::BUILT_IN;
use crate::room::{Draft, RoomReader};
use crate::tables::Tables;
use crate::{BrokenFile, WorldFiles, assemble};
use include_dir::{Dir, include_dir};
use std::sync::LazyLock;
use wishfall_sim::{Behaviour, Direction, Leads, Point, Rect, Size, TILE, World};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/hollow");

pub(super) const SIZE: Size = Size { width: 40 * TILE, height: 24 * TILE };
pub(super) const WAYS: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
/// So that the largest maze has flags enough.
const MOST_FLAGS: usize = 80;

/// What a piece is for. Its file's name begins with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Camp,
    Landing,
    Hall,
    Seal,
    Hoard,
    Stairs,
}

impl Role {
    const NAMES: [(&str, Self); 6] = [
        ("camp-", Self::Camp),
        ("landing-", Self::Landing),
        ("hall-", Self::Hall),
        ("seal-", Self::Seal),
        ("hoard-", Self::Hoard),
        ("stairs-", Self::Stairs),
    ];

    /// What it must have exactly one of.
    fn fixtures(self) -> &'static [Behaviour] {
        match self {
            Self::Camp => &[
                Behaviour::Lantern,
                Behaviour::Passage(Leads::Down),
                Behaviour::Passage(Leads::Out),
            ],
            Self::Landing => &[Behaviour::Lantern],
            Self::Seal => &[Behaviour::Seal],
            Self::Stairs => &[Behaviour::Passage(Leads::Down)],
            Self::Hall | Self::Hoard => &[],
        }
    }
}

/// The corridor of an exit, in a piece whose corner is at 0, 0.
pub(super) fn corridor(way: Direction) -> Rect {
    let [left, top, right, bottom] = match way {
        Direction::Left => [0, 17, 4, 21],
        Direction::Right => [36, 17, 40, 21],
        Direction::Up => [18, 0, 22, 2],
        Direction::Down => [18, 21, 22, 24],
    }
    .map(|tiles| tiles * TILE);
    Rect { left, top, right, bottom }
}

pub(super) fn mirror_of(way: Direction) -> Direction {
    if way.step().x == 0 { way } else { way.opposite() }
}

#[derive(Debug)]
pub(super) struct Piece {
    pub role: Role,
    pub draft: Draft,
    pub exits: Vec<Direction>,
}

impl Piece {
    pub fn name(&self) -> &str {
        self.draft.name()
    }

    pub fn has_exit(&self, way: Direction, is_mirrored: bool) -> bool {
        self.exits.contains(&if is_mirrored { mirror_of(way) } else { way })
    }

    fn of(draft: Draft, tables: &Tables) -> Result<Self, BrokenFile> {
        let broken = |problem: String| BrokenFile::new(&draft.file, problem);
        let role = Role::NAMES.into_iter().find(|(prefix, _)| draft.file.starts_with(prefix));
        let prefixes = Role::NAMES.map(|(prefix, _)| prefix).join(", ");
        let (_, role) =
            role.ok_or_else(|| broken(format!("its name must begin with one of {prefixes}")))?;
        if role != Role::Camp
            && (draft.bounds.right, draft.bounds.bottom) != (SIZE.width, SIZE.height)
        {
            return Err(broken("it must be 40 by 24 tiles".to_owned()));
        }
        let mut faults = Vec::new();
        let alone = assemble::join_despite_faults(
            std::slice::from_ref(&draft),
            tables.clone(),
            &mut faults,
        )?;
        faults.into_iter().next().map_or(Ok(()), Err)?;
        check_things(&alone, role).map_err(broken)?;

        let is_open = |&way: &Direction| !alone.rooms[0].terrain.is_solid_in(corridor(way));
        let exits = WAYS.into_iter().filter(|way| role != Role::Camp && is_open(way)).collect();
        Ok(Self { role, draft, exits })
    }
}

fn check_things(alone: &World, role: Role) -> Result<(), String> {
    let room = &alone.rooms[0];
    if assemble::flags_of(room) > MOST_FLAGS {
        return Err(format!("it has more than {MOST_FLAGS} things and breakable pieces"));
    }
    let count =
        |it| room.placements.iter().filter(|placed| alone[placed.kind].behaviour == it).count();
    let lacking = role.fixtures().iter().find(|&fixture| count(fixture.clone()) != 1);
    lacking.map_or(Ok(()), |fixture| Err(format!("it must have exactly one {fixture:?}")))
}

#[derive(Debug)]
pub(super) struct Pieces {
    /// By name.
    pub(super) all: Vec<Piece>,
    pub(super) fingerprint: u64,
}

impl Pieces {
    pub fn built_in() -> &'static Self {
        static PIECES: LazyLock<Pieces> =
            LazyLock::new(|| Pieces::read(WorldFiles::of(&FILES)).expect("the pieces are sound"));
        &PIECES
    }

    pub(super) fn read(mut files: WorldFiles) -> Result<Self, BrokenFile> {
        let tileset = BUILT_IN.get_file("terrain.tsx").and_then(|file| file.contents_utf8());
        files.0.insert("../world/terrain.tsx".to_owned(), tileset.unwrap_or_default().to_owned());
        let tables = Tables::load()?;
        let mut reader = RoomReader::new(&files, &tables.kinds);
        let read = |file| Piece::of(reader.read(file, Point::default())?, &tables);
        let all = files.names_ending(".tmx").map(read).collect::<Result<Vec<_>, _>>()?;

        for (prefix, role) in Role::NAMES {
            let fits_anywhere = |piece: &Piece| {
                piece.role == role
                    && (role == Role::Camp || piece.exits == WAYS)
                    && piece.draft.depth <= 1
            };
            if !all.iter().any(fits_anywhere) {
                let problem =
                    format!("it needs a {prefix} piece with all four exits, from floor 1");
                return Err(BrokenFile::new("the Hollow", problem));
            }
        }
        let bytes = postcard::to_allocvec(&files).expect("files are plain data");
        Ok(Self { all, fingerprint: xxhash_rust::xxh3::xxh3_64(&bytes) })
    }
}
