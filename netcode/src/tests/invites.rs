use crate::{BadInvite, Code, Invite, Server};

fn read(text: &str) -> Result<String, BadInvite> {
    Invite::parse(text, &"near.example".parse().unwrap()).map(|invite| invite.link())
}

#[test]
fn a_code_works_however_it_is_typed() {
    for typed in [
        "ACD258",
        "acd258",
        " acd 258\r\n",
        "ACD-258",
        "a c d – 2 5 8",
        "\u{feff}“acd258”.",
        "acdzsb",
    ] {
        assert_eq!(read(typed).as_deref(), Ok("http://near.example/?join=ACD258"), "{typed:?}");
    }
}

#[test]
fn a_pasted_link_names_its_own_server() {
    let pasted = [
        "https://far.example/play/?join=ACD258",
        "HTTPS://Far.Example/play/index.html?utm=1&JOIN=acd-258#top",
        "come and play! <wss://far.example/play?watch=acd258>.\n",
    ];
    for text in pasted {
        assert_eq!(read(text).as_deref(), Ok("https://far.example/play/?join=ACD258"), "{text:?}");
    }
    assert_eq!(
        read("192.168.1.4:3536/?join=acd258").as_deref(),
        Ok("http://192.168.1.4:3536/?join=ACD258")
    );
}

#[test]
fn a_link_to_a_static_host_names_the_server_too() {
    let link = "https://pages.example/game/?join=ACD258&server=https%3A%2F%2Ffar.example%3A8443";
    assert_eq!(read(link).as_deref(), Ok(link));
    let typed = "https://pages.example/game/index.html?Server=wss://far.example:8443/&join=acd258";
    let invite = Invite::parse(typed, &"near.example".parse().unwrap()).unwrap();
    assert_eq!((&*invite.server.to_string(), &*invite.link()), ("https://far.example:8443", link));
}

#[test]
fn a_page_that_only_this_computer_has_is_not_given_to_a_friend() {
    let own_page = read("http://localhost:3536/?join=ACD258&server=https://far.example");
    assert_eq!(own_page.as_deref(), Ok("https://far.example/?join=ACD258"));
}

#[test]
fn what_is_not_an_invite_says_why() {
    assert_eq!(read(""), Err(BadInvite::WrongLength(0)));
    assert_eq!(read("ACD2589"), Err(BadInvite::WrongLength(7)));
    assert_eq!(read("ACD25é"), Err(BadInvite::WrongSymbol('é')));
    assert_eq!(read("https://far.example/"), Err(BadInvite::LinkWithoutCode));
    assert_eq!(read("file:///?join=ACD258"), Err(BadInvite::BadServer));
    assert_eq!(read(&"A".repeat(5000)), Err(BadInvite::TooLong));
}

#[test]
fn a_server_may_be_given_with_any_of_four_schemes() {
    let servers = ["http://a:1", "ws://a:1/", "https://a:1", "WSS://a:1"]
        .map(|text| text.parse::<Server>().unwrap().to_string());
    assert_eq!(servers, ["http://a:1", "http://a:1", "https://a:1", "https://a:1"]);
}

#[test]
fn new_codes_read_back_and_have_no_look_alikes() {
    for code in (0..500).map(|_| Code::random()) {
        let text = code.to_string();
        assert!(
            text.len() == 6 && !text.contains(['0', 'O', '1', 'I', 'L', 'S', 'Z', 'B', 'G', 'V']),
            "{text}"
        );
        assert_eq!(text.parse(), Ok(code));
    }
}
