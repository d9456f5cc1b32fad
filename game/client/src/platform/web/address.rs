//! The page's address is its command line.

use crate::options::{Mode, Options, parse_input_delay, parse_relics, parse_stun};
use crate::parse_seed;
use wishfall_netcode::{Code, Invite};

#[derive(Default)]
pub(super) struct Request {
    pub mode: Option<Mode>,
    pub options: Options,
    pub headless: bool,
}

pub(super) fn read(address: &str, was_here: Option<&str>) -> Result<Request, String> {
    let url = url::Url::parse(address)
        .map_err(|error| format!("Cannot read this page's address: {error}."))?;
    let parameters: Vec<_> =
        url.query_pairs().map(|(name, value)| (name.to_lowercase(), value)).collect();
    if let Some(Err(problem)) = super::named_server().map(|named| super::server_at(&named)) {
        return Err(format!("Cannot use `wishfall-server` in this site's index.html: {problem}"));
    }
    let mut request = Request::default();
    for (name, value) in &parameters {
        request.set(name, value).map_err(|problem| {
            format!("Cannot use `{name}` in this link: {}.", problem.trim_end_matches('.'))
        })?;
    }
    let server = request.options.server.clone().unwrap_or_else(super::nearest_server);
    if let Some((name, code)) =
        parameters.iter().find(|(name, _)| name == "join" || name == "watch")
    {
        let invite = Invite { server, code: code.parse().map_err(|bad| format!("{bad}"))? };
        request.mode = Some(match &**name {
            "watch" => Mode::Watch(invite),
            _ if was_here == Some(&invite.code.to_string()) => Mode::Return(invite),
            _ => Mode::Join(invite),
        });
    }
    if request.options.hollow.is_some() {
        request.mode.get_or_insert(Mode::Solo);
    }
    Ok(request)
}

impl Request {
    /// Names that are not ours are passed over, since chat programs add their own.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let options = &mut self.options;
        let is_on = !matches!(value, "0" | "false");
        match name {
            "solo" => self.mode = Some(Mode::Solo),
            "couch" => self.mode = Some(Mode::Couch),
            "synctest" => self.mode = Some(Mode::SyncTest { depth: 8, seed: 1 }),
            "host" => self.mode = Some(Mode::Host(Code::random())),
            "server" => options.server = Some(super::server_at(value)?),
            "stun" => options.stun.push(parse_stun(value)?),
            "input-delay" => options.input_delay = Some(parse_input_delay(value)?),
            "room" => options.room = Some(value.to_owned()),
            "relics" => options.relics = parse_relics(value)?,
            "hollow" => options.hollow = Some(parse_seed(value)?),
            "input" => options.script = Some(value.parse()?),
            "frames" => {
                options.frames = Some(value.parse().map_err(|_| "it must be a whole number")?)
            }
            "simulate" => options.faults = value.parse()?,
            "new" => options.new_game = is_on,
            "json" => options.json = is_on,
            "headless" => self.headless = is_on,
            _ => {}
        }
        Ok(())
    }
}
