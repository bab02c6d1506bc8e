//! Discord's documented limits on messages and commands.

use std::collections::HashSet;

use serde_json::Value;

use super::message::{is_menu, items};

type Checked = Result<(), String>;

fn require(holds: bool, rule: &str, subject: &Value) -> Checked {
    if holds { Ok(()) } else { Err(format!("{rule}: {subject}")) }
}

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

pub fn check_message(body: &Value) -> Checked {
    let content = body["content"].as_str().unwrap_or_default();
    require(!content.is_empty() || !items(&body["embeds"]).is_empty(), "a message cannot be empty", body)?;
    require(length(&body["content"]) <= 2000, "content is at most 2000 characters", body)?;
    let is_emoji = |c: &char| matches!(c, '\u{20e3}' | '\u{2300}'..='\u{2bff}' | '\u{1f000}'..);
    require(content.chars().filter(is_emoji).count() < 200, "so many emoji may show as text", body)?;
    let is_letter = |c| ('🇦'..='🇿').contains(&c);
    let fused = content.chars().zip(content.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b));
    require(!fused, "adjacent letter emoji fuse into a flag", body)?;

    let mentions = &body["allowed_mentions"];
    require(
        items(&mentions["users"]).is_empty() || items(&mentions["parse"]).is_empty(),
        "users excludes parse",
        body,
    )?;
    let rows = items(&body["components"]);
    require(rows.len() <= 5, "at most 5 rows", body)?;
    let mut ids = HashSet::new();
    for row in rows {
        require((1..=5).contains(&items(&row["components"]).len()), "a row has 1 to 5 buttons", row)?;
        for button in items(&row["components"]) {
            require(
                (1..=100).contains(&length(&button["custom_id"])),
                "an id has 1 to 100 characters",
                button,
            )?;
            require(ids.insert(button["custom_id"].as_str()), "ids are unique in a message", button)?;
            if is_menu(button) {
                check_menu(button, row)?;
                continue;
            }
            require(length(&button["label"]) <= 80, "a label is at most 80 characters", button)?;
            require(
                length(&button["label"]) + length(&button["emoji"]["name"]) > 0,
                "a button needs a face",
                button,
            )?;
        }
    }
    Ok(())
}

fn check_menu(menu: &Value, row: &Value) -> Checked {
    require(items(&row["components"]).len() == 1, "a menu has a row to itself", row)?;
    require(length(&menu["placeholder"]) <= 150, "a placeholder is at most 150 characters", menu)?;
    let (choices, mut values) = (items(&menu["options"]), HashSet::new());
    require((1..=25).contains(&choices.len()), "a menu has 1 to 25 options", menu)?;
    choices.iter().try_for_each(|choice| {
        let fits = ["label", "value"].iter().all(|field| (1..=100).contains(&length(&choice[field])));
        require(fits, "an option's label and value have 1 to 100 characters", choice)?;
        require(values.insert(choice["value"].as_str()), "values are unique in a menu", choice)
    })
}

pub fn check_suggestions(data: &Value) -> Checked {
    require(items(&data["choices"]).len() <= 25, "at most 25 suggestions", data)?;
    items(&data["choices"]).iter().try_for_each(|choice| {
        let fits = ["name", "value"].iter().all(|field| (1..=100).contains(&length(&choice[field])));
        require(fits, "a suggestion's name and value have 1 to 100 characters", choice)
    })
}

/// Checks a command or an option, and returns the characters that it counts toward the 8,000.
pub fn check_command(command: &Value) -> Result<usize, String> {
    // An option of type 2 is a group, and has no contexts.
    if command["type"] == 2 && command["contexts"].is_array() {
        let is_bare = command["description"].is_null() && items(&command["options"]).is_empty();
        require(is_bare, "a user command has no description or options", command)?;
        let size = longest_text(command, "name")?;
        return require(size <= 32, "a name is at most 32 characters", command).map(|()| size);
    }
    let name = command["name"].as_str().unwrap_or_default();
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_'".contains(c);
    require(
        (1..=32).contains(&name.len()) && name.chars().all(allowed),
        "a name is 1 to 32 plain characters",
        command,
    )?;
    let mut size = name.len() + longest_text(command, "description")?;

    let (options, choices) = (items(&command["options"]), items(&command["choices"]));
    require(options.len() <= 25 && choices.len() <= 25, "at most 25 options or choices", command)?;
    let is_bounded = command["max_length"].as_u64().is_some_and(|most| (1..=6000).contains(&most));
    require(is_bounded == (command["type"] == 3), "a text option, and no other, has a length", command)?;
    require(choices.is_empty() || command["autocomplete"] != true, "autocomplete excludes choices", command)?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options come first",
        command,
    )?;
    for choice in choices {
        size += longest_text(choice, "name")? + length(&choice["value"]);
    }
    for option in options {
        size += check_command(option)?;
    }
    require(size <= 8000, "a command has at most 8000 characters", command).map(|()| size)
}

fn longest_text(owner: &Value, field: &str) -> Result<usize, String> {
    let translations =
        owner[format!("{field}_localizations")].as_object().into_iter().flat_map(|texts| texts.values());
    translations.chain([&owner[field]]).try_fold(0, |longest, text| {
        require((1..=100).contains(&length(text)), "a text has 1 to 100 characters", text)
            .map(|()| longest.max(length(text)))
    })
}
