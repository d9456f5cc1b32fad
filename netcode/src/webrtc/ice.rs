//! The STUN and TURN servers that help a connection through routers.

use super::Server;
use matchbox_socket::RtcIceServerConfig;
use wishfall_signaling_protocol::{Login, Routes, plain_ice_url};

/// Every further one costs each connection more candidates to try.
const MAX_URLS: usize = 8;
/// STUN's limit on a user name.
const MAX_LOGIN_BYTES: usize = 508;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Ice {
    urls: Vec<String>,
    login: Option<Login>,
}

impl Ice {
    /// The player's own choices, and those of the server's that WebRTC will take.
    pub fn new(own_urls: &[String], server: &Server, routes: &Routes) -> Self {
        let is_sound = |text: &String| {
            (1..=MAX_LOGIN_BYTES).contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_graphic())
        };
        let login = routes
            .login
            .clone()
            .filter(|login| [&login.username, &login.credential].into_iter().all(is_sound));
        let its_own = routes.stun_port.map(|port| format!("stun:{}:{port}", server.host()));
        let all = own_urls.iter().chain(&its_own).chain(&routes.ice_urls);
        let usable =
            all.filter_map(|url| plain_ice_url(url)).filter(|url| login.is_some() || !is_turn(url));
        Self { urls: usable.take(MAX_URLS).collect(), login }
    }

    pub fn has_turn(&self) -> bool {
        self.urls.iter().any(|url| is_turn(url))
    }

    pub fn for_matchbox(&self) -> RtcIceServerConfig {
        let (username, credential) =
            self.login.clone().map(|login| (login.username, login.credential)).unzip();
        RtcIceServerConfig { urls: self.urls.clone(), username, credential }
    }
}

fn is_turn(url: &str) -> bool {
    url.starts_with("turn:")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(server: &str, routes: &Routes) -> Vec<String> {
        Ice::new(&[], &server.parse().unwrap(), routes).urls
    }

    #[test]
    fn nobody_is_contacted_unless_named() {
        assert_eq!(urls("far.example", &Routes::default()), [""; 0]);
    }

    #[test]
    fn the_servers_own_stun_is_on_the_host_that_was_dialled() {
        let routes = Routes { stun_port: Some(3536), ..Routes::default() };
        assert_eq!(urls("https://far.example:8443/play", &routes), ["stun:far.example:3536"]);
        assert_eq!(urls("http://[::1]:1", &routes), ["stun:[::1]:3536"]);
    }

    #[test]
    fn turn_is_used_only_with_a_login_and_nonsense_never() {
        let ice_urls = ["turn:a", "stun:b", "turns:c", "stun:"].map(str::to_owned).into();
        let mut routes = Routes { ice_urls, ..Routes::default() };
        assert_eq!(urls("a", &routes), ["stun:b:3478"]);
        routes.login = Some(Login { username: "1:x".to_owned(), credential: String::new() });
        assert_eq!(urls("a", &routes), ["stun:b:3478"]);
        routes.login = Some(Login { username: "1:x".to_owned(), credential: "y=".to_owned() });
        assert_eq!(urls("a", &routes), ["turn:a:3478?transport=udp", "stun:b:3478"]);
    }
}
