//! A person at a browser, with keys, fingers or a pad, against a native host who only records.

use crate::chromium::{Chromium, Desktop};
use crate::devtools::DevTools;
use crate::isolation::isolated_and_alone;
use crate::program::{SERVER, server, wait_until};
use crate::recorder::RecordingHost;
use crate::saves::FINISHED_GAME;
use std::time::Duration;
use wishfall_netcode::Code;

/// There is no device to plug in, so the page is shown a standard pad that the test moves.
const PAD: &str = r#"
    const like = (type, fields) => Object.create(type.prototype, Object.fromEntries(
        Object.keys(fields).map((name) => [name, { get: () => fields[name] }])));
    globalThis.pad = { plugged: false, down: -1, x: 0 };
    navigator.getGamepads = () => pad.plugged ? [like(Gamepad, {
        id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [pad.x, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, n) => like(GamepadButton, { pressed: n == pad.down, value: +(n == pad.down) })),
    })] : [];"#;

fn wait_for_the_game(tools: &mut DevTools) {
    wait_until("the game has started", || {
        tools.evaluate("document.getElementById('message')?.hidden") == true
    });
    tools.wait_for_frames();
}

#[test]
fn from_an_invite_link_real_keys_move_the_hero() {
    isolated_and_alone(|| {
        let (desktop, mut host) = (Desktop::start(), RecordingHost::start());
        let mut browser = Chromium::open(&desktop, &format!("{}&json", host.link));
        browser.page.next("checksum");
        desktop.keys("click 1 keydown Right");
        host.wait_for_gable_to_move();
    });
}

#[test]
fn with_touches_alone_a_code_is_entered_and_the_hero_moves() {
    isolated_and_alone(|| {
        let (desktop, mut host) = (Desktop::start(), RecordingHost::start());
        let mut browser = Chromium::open(&desktop, "about:blank");
        let mut tools = browser.tools();
        tools.become_a_phone();
        tools.visit("http://10.77.0.1:3536/?json", "");
        wait_for_the_game(&mut tools);

        let key = |index: usize| [140 + 30 * (index as u32 % 13), 204 + 28 * (index as u32 / 13)];
        let symbols = host
            .code
            .bytes()
            .map(|symbol| Code::ALPHABET.iter().position(|&other| other == symbol).unwrap());
        let (join, go) = ([320, 213], key(38));
        for point in [join].into_iter().chain(symbols.map(key)).chain([go]) {
            tools.stroke(&[point], Duration::ZERO);
        }
        browser.page.next("checksum");
        tools.stroke(&[[80, 250], [100, 250], [130, 250]], Duration::from_secs(2));
        host.wait_for_gable_to_move();
    });
}

#[test]
fn a_pad_that_is_plugged_in_during_play_moves_the_hero() {
    isolated_and_alone(|| {
        let (desktop, mut host) = (Desktop::start(), RecordingHost::start());
        let mut browser = Chromium::open(&desktop, "about:blank");
        let mut tools = browser.tools();
        tools.visit(&format!("{}&json", host.link), PAD);
        browser.page.next("checksum");
        // Start opens the menu, and A resumes.
        for change in ["plugged = true", "down = 9", "down = -1", "down = 0", "down = -1", "x = 1"]
        {
            tools.evaluate(&format!("pad.{change}"));
            tools.wait_for_frames();
        }
        host.wait_for_gable_to_move();
    });
}

#[test]
fn an_imported_save_and_the_settings_outlast_a_reload() {
    isolated_and_alone(|| {
        let (desktop, _server) = (Desktop::start(), server());
        let mut browser = Chromium::open(&desktop, "about:blank");
        let mut tools = browser.tools();
        let pasted = serde_json::Value::from(std::fs::read_to_string(FINISHED_GAME).unwrap());
        tools.visit(&format!("{SERVER}/?json"), &format!("prompt = () => {pasted}"));
        wait_for_the_game(&mut tools);
        let stored = |tools: &mut DevTools, name: &str, field: &str| {
            tools
                .evaluate(&format!(
                    "JSON.parse(localStorage['wishfall/{name}.json'] ?? '{{}}').{field}"
                ))
                .as_u64()
        };
        let ticks = |tools: &mut DevTools| stored(tools, "saves/00c0ffee00c0ffee-1", "ticks");

        // Settings: the music down a notch. Then Solo: import, pick the save, and play as Pip.
        desktop.keys("click 1 key Up Return Left Escape Return Down Return Return Return");
        browser.page.next("saved");
        let first_saved = ticks(&mut tools);
        tools.evaluate("globalThis.isOld = true");
        desktop.keys("sleep 2 key F5");
        wait_until("the page has reloaded", || {
            tools.evaluate("globalThis.isOld ?? false") == false
        });
        wait_for_the_game(&mut tools);
        let on_leaving = ticks(&mut tools);
        assert!(on_leaving > first_saved && first_saved >= Some(9000));

        // The music goes on down from where it was, and so does the game.
        desktop.keys("key Up Return Left Escape Return Return Return sleep 2 key Escape Up Return");
        wait_until("it has saved again", || ticks(&mut tools) > on_leaving);
        assert_eq!(stored(&mut tools, "settings", "music"), Some(6));
    });
}

#[test]
fn blocked_storage_is_reported_and_the_game_goes_on() {
    isolated_and_alone(|| {
        let (desktop, _server) = (Desktop::start(), server());
        let mut browser = Chromium::open(&desktop, "about:blank");
        let blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })";
        let mut tools = browser.tools();
        tools.visit(&format!("{SERVER}/?solo&json&frames=60"), blocked);
        browser.page.says("this browser's storage is blocked or full");
        browser.page.next("done");
    });
}
