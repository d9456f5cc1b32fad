//! STUN: tells a player behind a NAT which address their packets seem to come from.

use crate::{metrics::Metrics, pace::limiter, recent::Recent, source::Source};
use rtc_stun::message::{BINDING_REQUEST, BINDING_SUCCESS, Message};
use rtc_stun::xoraddr::XorMappedAddress;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use tokio::net::UdpSocket;

const MAX_DATAGRAM_BYTES: usize = 1500;

pub(crate) async fn answer_all(socket: UdpSocket, per_second: u32, metrics: &Metrics) {
    // A sender's address can be forged, and the limit keeps us from flooding its real owner. After
    // a quiet second a limiter is as good as new, and need not be kept.
    let mut limiters = Recent::new(Duration::from_secs(1));
    let mut datagram = [0; MAX_DATAGRAM_BYTES];
    loop {
        // Windows reports here that an earlier answer bounced, or that a datagram was too long.
        let Ok((length, sender)) = socket.recv_from(&mut datagram).await else { continue };
        let outcome = match answer(&datagram[..length], sender) {
            None => "ignored",
            Some(answer) => {
                let new = || limiter(per_second, per_second);
                match limiters.touch(Instant::now(), Source::of(sender.ip()), new).check() {
                    Err(_) => "limited",
                    Ok(()) => {
                        socket.send_to(&answer, sender).await.map_or("failed", |_| "answered")
                    }
                }
            }
        };
        metrics.stun_datagrams.with_label_values(&[outcome]).inc();
    }
}

/// The least that will do: 32 bytes for IPv4 and 44 for IPv6, where a request has at least 20.
fn answer(datagram: &[u8], sender: SocketAddr) -> Option<Vec<u8>> {
    let mut request = Message::new();
    request.unmarshal_binary(datagram).ok().filter(|()| request.typ == BINDING_REQUEST)?;
    let address = XorMappedAddress { ip: sender.ip().to_canonical(), port: sender.port() };
    let mut answer = Message::new();
    answer
        .build(&[Box::new(BINDING_SUCCESS), Box::new(request.transaction_id), Box::new(address)])
        .ok()?;
    Some(answer.raw)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rtc_stun::message::Getter;

    #[test]
    fn either_family_is_answered_briefly_and_an_answer_never_is() {
        let mut request = Message::new();
        request.build(&[Box::new(BINDING_REQUEST)]).unwrap();
        for (sender, told, length) in [
            ("[2001:db8::1]:7", "[2001:db8::1]:7", 44),
            ("[::ffff:192.0.2.1]:7", "192.0.2.1:7", 32),
        ] {
            let sender = sender.parse().unwrap();
            let (mut reply, mut seen) = (Message::new(), XorMappedAddress::default());
            reply.unmarshal_binary(&answer(&request.raw, sender).unwrap()).unwrap();
            seen.get_from(&reply).unwrap();
            assert_eq!((seen.to_string().as_str(), reply.raw.len()), (told, length));
            // Two servers could otherwise be set to answer each other for ever.
            assert_eq!(answer(&reply.raw, sender), None);
        }
    }
}
