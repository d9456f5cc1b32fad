//! Chromium's own remote control, for what a keyboard cannot do: touching, and looking in storage.

use serde_json::{Value, json};
use std::{net::TcpStream, thread::sleep, time::Duration};
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

pub struct DevTools {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    session: Option<Value>,
    calls: u64,
}

impl DevTools {
    pub fn attach(address: &str) -> Self {
        let mut tools =
            Self { socket: tungstenite::connect(address).unwrap().0, session: None, calls: 0 };
        let mut page = None;
        crate::program::wait_until("there is a page", || {
            let targets = tools.call("Target.getTargets", json!({}));
            page = targets["targetInfos"]
                .as_array()
                .unwrap()
                .iter()
                .find(|target| target["type"] == "page")
                .cloned();
            page.is_some()
        });
        let attached = tools.call(
            "Target.attachToTarget",
            json!({ "targetId": page.unwrap()["targetId"], "flatten": true }),
        );
        tools.session = Some(attached["sessionId"].clone());
        tools
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        self.session.iter().for_each(|session| request["sessionId"] = session.clone());
        self.socket.send(Message::text(request.to_string())).unwrap();
        loop {
            let reply: Value =
                serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{reply}");
                return reply["result"].clone();
            }
        }
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        self.call(
            "Runtime.evaluate",
            json!({ "expression": script, "returnByValue": true, "awaitPromise": true }),
        )["result"]["value"]
            .clone()
    }

    /// Runs a script before the page's own, and goes there.
    pub fn visit(&mut self, url: &str, prelude: &str) {
        self.call("Page.enable", json!({}));
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": prelude }));
        self.call("Page.navigate", json!({ "url": url }));
    }

    /// Makes the page a touch screen on which a pixel is one of the game's.
    pub fn become_a_phone(&mut self) {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": 640, "height": 360, "deviceScaleFactor": 2, "mobile": true }),
        );
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }

    /// Puts a finger down, drags it through the other points, and lifts it after a while.
    pub fn stroke(&mut self, points: &[[u32; 2]], hold: Duration) {
        for (index, [x, y]) in points.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.call(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": [{ "x": x, "y": y }] }),
            );
        }
        self.wait_for_frames();
        sleep(hold);
        self.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    pub fn wait_for_frames(&mut self) {
        self.evaluate("(async () => { for (const _ of Array(4)) await new Promise(requestAnimationFrame) })()");
    }
}
