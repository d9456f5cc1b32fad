//! Flags and environment variables, checked into settings.

use clap::{Parser, builder::BoolishValueParser, value_parser};
use ipnet::IpNet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::{fs, path::PathBuf, time::Duration};
use tracing::level_filters::LevelFilter;
use url::Url;
use wishfall_signaling::{DEFAULT_PORT, IceServers, Limits, Page, Settings, find_web_folder};

/// Introduces Wishfall players to each other, and serves the browser game.
#[derive(Parser)]
#[command(name = "wishfall-server", version)]
pub struct Arguments {
    /// The address and port to listen on
    #[arg(long, env = "WISHFALL_LISTEN", value_name = "ADDR")]
    #[arg(default_value_t = format!("{}:{DEFAULT_PORT}", Ipv4Addr::UNSPECIFIED))]
    pub listen: String,

    /// The folder that `cargo xtask web` builds [default: `web` beside the program]
    #[arg(long, env = "WISHFALL_WEB", value_name = "DIR")]
    web: Option<PathBuf>,

    /// Send browsers to the page on this static host, instead of serving it
    #[arg(long, env = "WISHFALL_PAGE", value_name = "URL")]
    page: Option<String>,

    /// The UDP address on which to answer STUN, or `off` [default: as --listen]
    #[arg(long, env = "WISHFALL_STUN_LISTEN", value_name = "ADDR")]
    pub stun_listen: Option<String>,

    /// A further server for clients: stun:HOST:PORT or turn:HOST:PORT. May be repeated
    #[arg(long, env = "WISHFALL_ICE_URL", value_name = "URL", value_delimiter = ',')]
    ice_url: Vec<String>,

    /// coturn's static-auth-secret. Other users can see a flag, so prefer the file
    #[arg(long, env = "WISHFALL_TURN_SECRET", value_name = "SECRET")]
    #[arg(hide_env_values = true, allow_hyphen_values = true)]
    turn_secret: Option<String>,

    /// A file that holds that secret
    #[arg(long, env = "WISHFALL_TURN_SECRET_FILE", value_name = "FILE", hide_env_values = true)]
    turn_secret_file: Option<PathBuf>,

    /// How long a TURN login is good for
    #[arg(long, env = "WISHFALL_TURN_SECONDS", value_name = "N", default_value_t = 3600)]
    #[arg(value_parser = value_parser!(u32).range(2..))]
    turn_seconds: u32,

    /// Do not relay games whose WebRTC cannot connect
    #[arg(long, env = "WISHFALL_NO_RELAY", value_parser = BoolishValueParser::new())]
    no_relay: bool,

    /// Believe X-Forwarded-For from this address or network. May be repeated
    #[arg(long, env = "WISHFALL_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    trusted_proxy: Vec<String>,

    /// Serve Prometheus metrics at /metrics on this address, which should be private
    #[arg(long, env = "WISHFALL_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,

    /// off, error, warn, info or debug
    #[arg(long, env = "WISHFALL_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: LevelFilter,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub fn settings(&self) -> Result<Settings, String> {
        let urls = listed(&self.ice_url);
        let lifetime = Duration::from_secs(self.turn_seconds.into());
        Ok(Settings {
            page: self.page()?,
            ice_servers: IceServers::new(urls, self.secret()?.as_deref(), lifetime)?,
            no_relay: self.no_relay,
            trusted_proxies: listed(&self.trusted_proxy).map(network).collect::<Result<_, _>>()?,
            limits: self.limits,
        })
    }

    fn page(&self) -> Result<Page, String> {
        match (&self.web, listed(&self.page).next()) {
            (None, None) => Ok(find_web_folder().map(Page::Folder).unwrap_or_default()),
            (Some(_), Some(_)) => {
                Err("The page cannot be in two places; give --web or --page.".into())
            }
            (Some(folder), None) if folder.join("index.html").is_file() => {
                Ok(Page::Folder(folder.clone()))
            }
            (Some(folder), None) => Err(format!(
                "{} has no index.html; build the page with `cargo xtask web`.",
                folder.display()
            )),
            (None, Some(page)) => match Url::parse(page) {
                Ok(url) if ["http", "https"].contains(&url.scheme()) => Ok(Page::Elsewhere(url)),
                _ => Err(format!(
                    "{page:?} is not a web address; give --page one like https://example.org/wishfall/."
                )),
            },
        }
    }

    /// No error names the file, in case the secret itself was given as its name.
    fn secret(&self) -> Result<Option<String>, String> {
        match (listed(&self.turn_secret).next(), &self.turn_secret_file) {
            (secret, None) => Ok(secret.map(str::to_owned)),
            (Some(_), Some(_)) => {
                Err("There are two TURN secrets; give --turn-secret or --turn-secret-file.".into())
            }
            (None, Some(file)) => {
                let text = fs::read_to_string(file).map_err(|error| {
                    format!("Cannot read the --turn-secret-file ({error}); check its path and permissions.")
                })?;
                let secret = text.trim_start_matches('\u{feff}').trim();
                if secret.lines().count() != 1 {
                    return Err(
                        "The --turn-secret-file must hold one line; put only the secret in it."
                            .into(),
                    );
                }
                Ok(Some(secret.to_owned()))
            }
        }
    }
}

pub fn address(flag: &str, text: &str) -> Result<SocketAddr, String> {
    let address = text.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    address
        .ok_or(format!("{text:?} is not an address; give {flag} one like 0.0.0.0:{DEFAULT_PORT}."))
}

fn network(text: &str) -> Result<IpNet, String> {
    text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
        format!("{text:?} is not a network; give --trusted-proxy one like 127.0.0.1 or 10.0.0.0/8.")
    })
}

/// A variable may be set but empty, or have spaces after its commas.
fn listed<'a>(values: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    values.into_iter().map(|value| value.trim()).filter(|value| !value.is_empty())
}
