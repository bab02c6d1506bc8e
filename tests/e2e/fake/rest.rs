//! The REST routes that a bot needs.

use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State as Shared;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::message::items;
use super::person::token_of;
use super::rate_limits::too_many_requests;
use super::{
    Answer, BOT, Channel, DEADLINE, Discord, Fault, Install, Message, Route, State, TOKEN, limits, member,
    spec, user,
};

/// A body, or an HTTP status with Discord's error code.
type Reply = Result<Value, (u16, u32)>;

const UNKNOWN_MESSAGE: (u16, u32) = (404, 10008);
const INVALID_BODY: (u16, u32) = (400, 50035);

struct Call {
    route: Route,
    path: Vec<String>,
    authorized: bool,
    with_response: bool,
    body: Value,
}

pub(super) async fn serve(
    Shared(discord): Shared<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path: Vec<&str> = uri.path().strip_prefix("/api/v10/").unwrap_or_default().split('/').collect();
    let call = Call {
        route: route(&method, &path),
        path: path.iter().map(|part| part.replace("%40", "@")).collect(),
        authorized: headers.get("authorization").is_some_and(|value| *value == format!("Bot {TOKEN}")),
        with_response: uri.query().is_some_and(|query| query.contains("with_response=true")),
        body: serde_json::from_slice(&body).unwrap_or_default(),
    };
    let (fault, kills) = discord.change(|state| (state.faults.strike(call.route), state.faults.kills));
    let headers = match discord.change(|state| state.admit(&call, uri.path(), fault)) {
        Ok(headers) => headers,
        Err(rejection) => {
            discord.change(|state| state.requests.push((call.route, rejection.status().as_u16())));
            return *rejection;
        }
    };
    if let Some(Fault::Hang) = fault {
        return std::future::pending().await;
    }
    // In a task of its own, since a slow request still happens after its sender has given up.
    let reply = tokio::spawn(async move {
        if let Some(Fault::Delay(delay)) = fault {
            tokio::time::sleep(delay).await;
        }
        discord.change(|state| {
            state.serving_the_dead = state.faults.kills > kills;
            state.losing_the_reply = matches!(fault, Some(Fault::LostReply));
            let reply = state.carry_out(&call, &discord.socket_origin);
            state.requests.push((call.route, reply.as_ref().map_or_else(|(status, _)| *status, |_| 200)));
            reply
        })
    });
    let response = match (reply.await, fault) {
        (Err(_), _) | (_, Some(Fault::LostReply)) => StatusCode::BAD_GATEWAY.into_response(),
        (Ok(Ok(Value::Null)), _) => StatusCode::NO_CONTENT.into_response(),
        (Ok(Ok(body)), _) => Json(body).into_response(),
        (Ok(Err((status, code))), _) => {
            (StatusCode::from_u16(status).unwrap(), Json(json!({ "code": code, "message": "refused" })))
                .into_response()
        }
    };
    (AppendHeaders(headers), response).into_response()
}

fn field_error(code: u32, field: &str) -> Response {
    let errors =
        json!({ "0": { field: { "_errors": [{ "code": "NOT_WANTED", "message": "This will not do" }] } } });
    (StatusCode::BAD_REQUEST, Json(json!({ "code": code, "message": "Invalid Form Body", "errors": errors })))
        .into_response()
}

fn route(method: &Method, path: &[&str]) -> Route {
    match (method.as_str(), path) {
        ("GET", ["gateway", "bot"] | ["users", _] | ["oauth2", "applications", _]) => Route::Login,
        ("GET", ["gateway"]) => Route::Ping,
        ("GET", ["applications", _, "commands"]) => Route::ListCommands,
        ("PUT", ["applications", _, "commands"]) => Route::Register,
        ("POST", ["interactions", _, _, "callback"]) => Route::Callback,
        ("GET", ["webhooks", _, _, "messages", _]) => Route::TokenRead,
        ("PATCH", ["webhooks", _, _, "messages", _]) => Route::TokenEdit,
        ("DELETE", ["webhooks", _, _, "messages", _]) => Route::TokenDelete,
        ("POST", ["webhooks", _, _]) => Route::FollowUp,
        ("PATCH", ["channels", _, "messages", _]) => Route::ChannelEdit,
        ("DELETE", ["channels", _, "messages", _]) => Route::ChannelDelete,
        ("POST", ["channels", _, "messages"]) => Route::ChannelPost,
        _ => Route::Other,
    }
}

impl State {
    /// Returns the reply's rate-limit headers, or the reply to a request that is not carried out.
    fn admit(
        &mut self,
        call: &Call,
        path: &str,
        fault: Option<Fault>,
    ) -> Result<Vec<(&'static str, String)>, Box<Response>> {
        let (now, limits) = (Instant::now(), &mut self.rate_limits);
        let channel = call.path.get(1).filter(|_| call.path[0] == "channels").and_then(|id| id.parse().ok());
        let told_to_wait = limits.paths.remove(path).max(channel.and(limits.global));
        let spent = channel.map_or(Ok(Vec::new()), |channel| limits.spend(channel));
        let edited = channel.filter(|_| call.route == Route::ChannelEdit);
        let spent = edited.map_or(Ok(()), |channel| limits.spend_edit(channel)).and(spent);
        if (spent.is_err() || told_to_wait > Some(now)) && self.faults.chaos.is_none() {
            self.offences.push(format!("{:?} was sent against a rate limit", call.route));
        }
        Err(Box::new(match fault {
            Some(Fault::RateLimit(wait)) => {
                limits.paths.insert(path.to_owned(), now + wait);
                too_many_requests(wait, "user")
            }
            Some(Fault::GlobalRateLimit(wait)) => {
                limits.global = Some(now + wait);
                too_many_requests(wait, "global")
            }
            Some(Fault::Ban) => (StatusCode::TOO_MANY_REQUESTS, Html("<h1>Error 1015</h1>")).into_response(),
            _ if channel.and_then(|channel| self.channels.get(&channel)) == Some(&Channel::Firewalled) => {
                (StatusCode::FORBIDDEN, Html("<h1>Blocked</h1>")).into_response()
            }
            Some(Fault::Refusal) => field_error(50035, "content"),
            Some(Fault::ServerError) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            _ if call.route == Route::Register && call.authorized => {
                match self.application.register(items(&call.body)) {
                    Ok(()) => return Ok(Vec::new()),
                    Err((code, field)) => field_error(code, field),
                }
            }
            _ if call.path[0] == "webhooks" => return self.admit_token(call),
            _ => return spent.map_err(|wait| Box::new(too_many_requests(wait, "user"))),
        }))
    }

    fn admit_token(&mut self, call: &Call) -> Result<Vec<(&'static str, String)>, Box<Response>> {
        let id =
            call.path.get(2).and_then(|token| token.rsplit('.').next()?.parse().ok()).unwrap_or_default();
        let (limits, refusal) =
            (&mut self.rate_limits, |wait, scope| Box::new(too_many_requests(wait, scope)));
        let headers = limits.spend_token(id).map_err(|wait| refusal(wait, "user"))?;
        if let Some(interaction) = self.interactions.get(&id).filter(|_| call.route == Route::FollowUp) {
            let server = interaction.guild.unwrap_or(interaction.channel);
            limits.spend_follow_up(server).map_err(|wait| refusal(wait, "shared"))?;
        }
        Ok(headers)
    }

    fn carry_out(&mut self, call: &Call, socket_url: &str) -> Reply {
        self.require(spec::check(call.route, &call.body))?;
        let path: Vec<&str> = call.path.iter().map(String::as_str).collect();
        let number = |text: &str| text.parse::<u64>().unwrap_or_default();
        match (call.route, &path[..]) {
            // A decoy: a bot that believed this route would dial Discord itself whenever it failed.
            (_, ["gateway"]) => Ok(json!({ "url": format!("{socket_url}/decoy") })),
            (Route::Callback, [_, id, token, _]) if *token == token_of(number(id)) => {
                self.callback(number(id), call)
            }
            (_, ["webhooks", application, token, rest @ ..]) if number(application) == BOT => {
                self.webhook(token.rsplit('.').next().map_or(0, number), rest.last().copied(), call)
            }
            (Route::Other, ["guilds", _, "members", id]) => Ok(member(number(id), 0)),
            (Route::Other | Route::Callback, _) => {
                self.require(Err(format!("unexpected request for {path:?}")))
            }
            _ if !call.authorized => Err((401, 0)),
            (_, ["gateway", "bot"]) => Ok(json!({
                "url": socket_url, "shards": self.shards,
                "session_start_limit": self.gateway.session_start_limit(),
            })),
            (_, ["users", _]) => Ok(user(BOT)),
            (_, ["oauth2", ..]) => Ok(self.application.to_json()),
            (Route::ListCommands, _) => Ok(self.application.commands.clone().into()),
            (Route::Register, _) => {
                let checked =
                    items(&call.body).iter().try_for_each(|command| limits::check_command(command).map(drop));
                self.require(checked.map(|()| self.application.commands.clone().into()))
            }
            (_, ["channels", channel, "messages", rest @ ..]) => {
                self.channel(number(channel), rest.first().copied().map(number), call)
            }
            _ => Err((404, 0)),
        }
    }

    fn require<T>(&mut self, checked: Result<T, String>) -> Result<T, (u16, u32)> {
        checked.map_err(|offence| {
            self.offences.push(offence);
            INVALID_BODY
        })
    }

    fn callback(&mut self, id: u64, call: &Call) -> Reply {
        let (callback, data) = (call.body["type"].as_u64().unwrap_or_default(), &call.body["data"]);
        let interaction = self.interactions.get(&id).ok_or((404, 10062))?;
        let (channel, clicked, latency) =
            (interaction.channel, interaction.original, interaction.sent.elapsed());
        let caller = Some(interaction.caller);
        let private = interaction.hidden || data["flags"].as_u64().is_some_and(|flags| flags & 64 != 0);
        if interaction.answered {
            return Err((400, 40060));
        }
        if latency > DEADLINE {
            self.late += 1;
            return Err((404, 10062));
        }
        let message = match (interaction.kind, callback) {
            (2 | 3, 4) => Some(self.post(channel, private, caller, data)?),
            (2 | 3, 5) => {
                let id = self.next_id();
                Some(self.keep(Message::new(id, channel, private, caller)))
            }
            (3, 6) => self.messages.get(&(channel, clicked.unwrap())).cloned(),
            (3, 7) => Some(self.edit(channel, clicked.unwrap(), data)?),
            (4, 8) => self.require(limits::check_suggestions(data).map(|()| None))?,
            (kind, _) => {
                return self.require(Err(format!("callback type {callback} for interaction type {kind}")));
            }
        };
        let resource = message.as_ref().filter(|_| call.with_response).map(|message| {
            json!({ "interaction": { "id": id.to_string(), "type": 2 }, "resource": { "type": callback, "message": message.to_json() } })
        });
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.answered, interaction.original) = (true, message.as_ref().map(|message| message.id));
        let suggestions = items(&data["choices"])
            .iter()
            .map(|choice| ["name", "value"].map(|field| choice[field].as_str().unwrap().to_owned()))
            .collect();
        interaction.waiter.take().unwrap().send(Answer { callback, message, suggestions, latency }).ok();
        Ok(resource.unwrap_or_default())
    }

    fn webhook(&mut self, id: u64, message: Option<&str>, call: &Call) -> Reply {
        let interaction =
            self.interactions.get(&id).filter(|interaction| interaction.answered).ok_or((404, 10015))?;
        let channel = interaction.channel;
        match self.channels.get(&channel) {
            _ if interaction.expired || interaction.sent.elapsed().as_secs() > 15 * 60 => {
                return Err((401, 50027));
            }
            Some(Channel::Deleted) => return Err((404, 10003)),
            Some(Channel::ArchivedThread) if message.is_some() => return Err((400, 50083)),
            Some(Channel::LockedThread) => return Err((403, 160_005)),
            _ => {}
        }
        let target = match message {
            Some("@original") => interaction.original,
            Some(id) => id.parse().ok().filter(|id| interaction.follow_ups.contains(id)),
            None if interaction.install == Install::User && interaction.follow_ups.len() == 5 => {
                return Err((400, 40094));
            }
            // The first follow-up to a deferral fills in its placeholder, whatever its flags say.
            None if interaction
                .original
                .and_then(|id| self.messages.get(&(channel, id)))
                .is_some_and(Message::is_placeholder) =>
            {
                return Ok(self.edit(channel, interaction.original.unwrap(), &call.body)?.to_json());
            }
            None => {
                let posted = self.post(
                    channel,
                    interaction.hidden || call.body["flags"] == 64,
                    Some(interaction.caller),
                    &call.body,
                )?;
                self.interactions.get_mut(&id).unwrap().follow_ups.push(posted.id);
                return Ok(posted.to_json());
            }
        };
        self.touch(channel, target.ok_or(UNKNOWN_MESSAGE)?, call)
    }

    fn channel(&mut self, channel: u64, message: Option<u64>, call: &Call) -> Reply {
        match (self.channels.get(&channel), message) {
            (Some(Channel::Deleted), _) => Err((404, 10003)),
            (Some(Channel::NoAccess), _) => Err((403, 50001)),
            (Some(Channel::ArchivedThread), Some(_)) => Err((400, 50083)),
            (Some(Channel::LockedThread), _) => Err((403, 160_005)),
            (Some(Channel::NoSendPermission), None) => Err((403, 50013)),
            (_, Some(id)) if self.messages.get(&(channel, id)).is_some_and(|message| message.private) => {
                self.offences.push("only a token reaches a private message".to_owned());
                Err(UNKNOWN_MESSAGE)
            }
            (_, Some(id)) => self.touch(channel, id, call),
            (_, None) => {
                let nonce = call.body["nonce"].as_str().filter(|_| call.body["enforce_nonce"] == true);
                if let Some(earlier) =
                    nonce.and_then(|nonce| self.messages.get(&(channel, *self.nonces.get(nonce)?)))
                {
                    return Ok(earlier.to_json());
                }
                let posted = self.post(channel, false, None, &call.body)?;
                self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), posted.id)));
                Ok(posted.to_json())
            }
        }
    }

    fn touch(&mut self, channel: u64, id: u64, call: &Call) -> Reply {
        match call.route {
            Route::TokenEdit | Route::ChannelEdit => Ok(self.edit(channel, id, &call.body)?.to_json()),
            Route::TokenRead => {
                self.messages.get(&(channel, id)).map(Message::to_json).ok_or(UNKNOWN_MESSAGE)
            }
            _ => self.messages.remove(&(channel, id)).map(|_| Value::Null).ok_or(UNKNOWN_MESSAGE),
        }
    }

    fn check_message(&mut self, body: &Value) -> Result<(), (u16, u32)> {
        self.require(limits::check_message(body))?;
        let mut buttons = items(&body["components"]).iter().flat_map(|row| items(&row["components"]));
        let is_deleted = |button: &Value| {
            button["emoji"]["id"].as_str().is_some_and(|id| self.deleted_emoji.contains(&id.parse().unwrap()))
        };
        if buttons.any(is_deleted) { Err(INVALID_BODY) } else { Ok(()) }
    }

    fn post(
        &mut self,
        channel: u64,
        private: bool,
        caller: Option<u64>,
        body: &Value,
    ) -> Result<Message, (u16, u32)> {
        self.check_message(body)?;
        if self.channels.get(&channel) == Some(&Channel::ArchivedThread) {
            self.channels.remove(&channel);
        }
        let mut message = Message::new(self.next_id(), channel, private, caller);
        message.apply(body);
        message.pinged.clone_from(&message.resolved);
        Ok(self.keep(message))
    }

    fn edit(&mut self, channel: u64, id: u64, body: &Value) -> Result<Message, (u16, u32)> {
        self.check_message(body)?;
        let mut message = self.messages.get(&(channel, id)).ok_or(UNKNOWN_MESSAGE)?.clone();
        message.apply(body);
        message.edits += 1;
        Ok(self.keep(message))
    }
}
