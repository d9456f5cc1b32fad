use crate::play::{NONE, Play};
use crate::village::street;
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{
    Deed, Descent, EventKind, Feat, Input, Mission, Progress, Records, Reward, Stage,
};
use wishfall_sim::{State, Task, Ware};

fn mission(name: &str, task: Task) -> Mission {
    let [title, asks, thanks, goal] = Default::default();
    let reward = Reward { coins: 30, karma: 2, ware: Some(Ware::Tonic) };
    let (name, giver) = (name.to_owned(), "elder".to_owned());
    Mission { name, title, giver, asks, thanks, goal, after: None, bosses: 0, task, reward }
}

fn talk_at(play: Play, column: i32) -> Play {
    let mut play = play.put(Pip, column, 3);
    play.tap(Pip, Input::GRAB);
    play
}

#[test]
fn a_mission_is_taken_done_handed_in_and_paid_once() {
    let mut play = street("J.....t");
    let find_it = Task::Have { things: vec!["kitten".to_owned()], count: 1 };
    play.world.missions = vec![mission("kitten", find_it)];
    let mut play = talk_at(talk_at(play, 9), 9);
    assert_eq!((play.state.life.journal.stage(0), play.state.coins), (Stage::Taken, 0));

    play.until(EventKind::KeepsakeTaken, [Input::RIGHT, NONE]);
    let State { life, coins, .. } = talk_at(talk_at(play, 9), 9).state;
    assert_eq!((life.journal.stage(0), coins, life[Pip].karma), (Stage::Done, 30, 7));
    assert_eq!([Pip, Gable].map(|hero| life[hero].owns(Ware::Tonic)), [1, 1]);
}

#[test]
fn a_message_counts_only_once_it_has_been_given_and_the_next_mission_waits_for_it() {
    let mut play = street("J.....q");
    let second = Mission { after: Some("first".to_owned()), ..mission("second", Task::Descend(2)) };
    play.world.missions = vec![mission("first", Task::Tell("grocer".to_owned())), second];
    let stages = |play: &Play| [0, 1].map(|mission| play.state.life.journal.stage(mission));
    let play = [15, 9, 9].into_iter().fold(play, talk_at);
    assert_eq!(stages(&play), [Stage::Taken, Stage::Unheard]);
    let play = [15, 9, 9].into_iter().fold(play, talk_at);
    assert_eq!(stages(&play), [Stage::Done, Stage::Taken]);
}

#[test]
fn errands_come_from_the_games_id_and_name_only_what_has_been_seen() {
    let mut play = street("I.....J...............c...G");
    let mut errand_of = |id| {
        play.state = State::resume(&play.world, Progress { id, ..Progress::new(play.world.start) });
        play.state.pip.body.at.x = play.the("noticeboard").body.at.x;
        play.tap(Pip, Input::GRAB).state.life.errand.feat().unwrap()
    };
    let errands: Vec<_> = (0..40).map(&mut errand_of).collect();
    assert_eq!(errands, (0..40).map(errand_of).collect::<Vec<_>>());
    let (crab, elder) = (play.the("crab").kind, play.the("elder").kind);
    let all = [Feat::Beat(crab), Feat::Tell(elder), Feat::Descend, Feat::Do(Deed::GatheredCoin)];
    assert!(errands.iter().all(|it| all.contains(it)) && all.iter().all(|it| errands.contains(it)));
}

#[test]
fn an_errand_is_paid_at_the_board_once_it_is_done() {
    let mut play = talk_at(talk_at(talk_at(street("I.....C"), 9), 9), 15);
    assert_eq!(play.count(EventKind::ErrandDone), 0);
    play.wait(200).pip(Input::LEFT, 40).pip(Input::RIGHT, 90);
    let before = play.state.coins;
    let play = talk_at(play, 9);
    assert_eq!((play.state.coins - before, play.state.life.errand.feat()), (25, None));
}

#[test]
fn the_records_keep_the_best_run_of_each_of_the_five_best_seeds() {
    let mut records: Records = bytemuck::Zeroable::zeroed();
    for (seed, depth, ticks) in [
        (1, 2, 500),
        (1, 4, 900),
        (1, 2, 300),
        (2, 4, 800),
        (3, 1, 0),
        (4, 3, 9),
        (5, 5, 9),
        (6, 2, 400),
    ] {
        records.note(Descent { seed, depth, ticks });
    }
    assert_eq!(
        records.deepest.map(|it| (it.seed, it.depth)),
        [(5, 5), (2, 4), (1, 4), (4, 3), (6, 2)]
    );
    assert_eq!(records.floors, [300, 800, 0, 0]);
}
