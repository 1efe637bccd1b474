//! Noticing when a token is another person's.
//!
//! Inputs, guesses and pages belong to a person, and a token lasts a month. So the site is asked once
//! for each token whose it is. A renewed token then changes nothing, and someone else's gets an
//! input, guesses and pages of its own. Where the site could not be asked, a stored input still runs,
//! and a download settles whose it is before an answer is sent or stored for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::client::Site;
use super::config::UserSettings;
use super::error::{Error, Result};
use super::token::{self, Token};
use crate::store::files;
use crate::store::guesses::{Guesses, Ledger, Timestamp};
use crate::store::home::Home;
use crate::store::text::Digest;

/// A person: their id on the site or, where that is unknown, the fingerprint of their token.
type User = String;

/// The owner of an input that a download has shown to be someone else's.
const STRANGER: &str = "stranger";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    You,
    SomeoneElse,
    /// One of the two tokens was never identified.
    Unknown,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Users {
    /// What the site said of each token.
    tokens: BTreeMap<String, User>,
    accounts: BTreeMap<String, Account>,
    /// Who downloaded each input, by its digest.
    inputs: BTreeMap<String, User>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Account {
    /// The owner of inputs that were saved by hand.
    first: User,
    current: User,
}

impl Users {
    fn read(home: &Home) -> Result<Self> {
        Ok(files::read_state(&home.users())?.unwrap_or_default())
    }

    fn edit(home: &Home, change: impl FnOnce(&mut Self)) -> Result<Self> {
        let _lock = files::lock(&home.users())?;
        let mut users = Self::read(home)?;
        change(&mut users);
        files::write_state(&home.users(), &users)?;
        Ok(users)
    }

    /// Who `other` is to `you`.
    fn compare(&self, other: &User, you: &User) -> Owner {
        match self.tokens.get(other).zip(self.tokens.get(you)) {
            _ if other == you => Owner::You,
            Some((other, you)) if other == you => Owner::You,
            None if other != STRANGER => Owner::Unknown,
            _ => Owner::SomeoneElse,
        }
    }
}

/// The users as one account sees them.
#[derive(Default)]
pub(super) struct View {
    users: Users,
    /// The account's first user and the token's owner, unless the account has had no token.
    first_and_you: Option<(User, User)>,
}

impl View {
    /// Who `user` is, or without one the owner of the input.
    pub fn owner(&self, user: Option<&User>, input: &Digest) -> Owner {
        let Some((first, you)) = &self.first_and_you else { return Owner::You };
        let owner = user.or_else(|| self.users.inputs.get(&input.to_string()));
        self.users.compare(owner.unwrap_or(first), you)
    }

    pub fn was_downloaded(&self, input: &Digest) -> bool {
        self.users.inputs.contains_key(&input.to_string())
    }
}

impl Site {
    /// Checks the token with the site, and returns the id of its owner if the site shows that.
    pub fn check_token(&self) -> Result<Option<u64>> {
        self.read_settings(&self.get_page("/settings")?)
    }

    fn read_settings(&self, page: &str) -> Result<Option<u64>> {
        let id = page.split("ownerproof-").nth(1).and_then(|proof| proof.split('-').next());
        let id = id.and_then(|id| id.parse().ok());
        self.note_owner(id)?;
        Ok(id)
    }

    /// Checks the token and stores it. Returns whether it is another person's than the last.
    pub fn log_in(&self, token: Token) -> Result<bool> {
        let (home, site) = (self.home()?, self.with_token(token.clone())?);
        let id = site.check_token()?;
        let is_other = site.change_user()?;
        token.store(&home)?;
        UserSettings::edit(&home, |settings| {
            settings.account_ids.extend(id.map(|id| (self.account.to_string(), id)))
        })?;
        site.forget_refusals()?;
        Ok(is_other)
    }

    fn note_owner(&self, id: Option<u64>) -> Result<()> {
        let fingerprint = self.http()?.token.fingerprint();
        let user = id.map_or(fingerprint.clone(), |id| id.to_string());
        Users::edit(&self.home()?, |users| drop(users.tokens.insert(fingerprint, user))).map(drop)
    }

    /// Asks whose the token is, unless that is known.
    fn identify(&self, token: &Token) -> Result<()> {
        if Users::read(&self.home()?)?.tokens.contains_key(&token.fingerprint()) {
            return Ok(());
        }
        // Nothing depends on the answer enough to wait through retries.
        let page = self.http()?.get_once("/settings");
        let page = page.and_then(|response| self.logged_in_page(response, "/settings"));
        match page.and_then(|page| self.read_settings(&page)) {
            Err(Error::NotFound(_)) => self.note_owner(None),
            other => other.map(drop),
        }
    }

    /// Notices a new token. One that the site will not identify stands in the way of nothing.
    pub fn follow_token(&self) {
        self.followed
            .get_or_init(|| self.change_user().err().filter(|_| self.is_hopeless()).into());
    }

    /// Makes the token's owner the account's user, and returns whether that is another person than
    /// before. It sends a request only for a new token that follows another.
    fn change_user(&self) -> Result<bool> {
        let Some(token) = self.token()? else { return Ok(false) };
        let (home, name, user) = (self.home()?, self.account.to_string(), token.fingerprint());
        let mut users = Users::read(&home)?;
        if !users.accounts.contains_key(&name) {
            // The first release kept only the id of whoever last logged in.
            let id = UserSettings::read(&home)?.account_ids.get(&name).map(u64::to_string);
            let stored = Token::read(&home.token()).ok().flatten().map(|token| token.fingerprint());
            let is_overridden = token::overriding_variable(&home).is_some();
            users = Users::edit(&home, |users| {
                let earlier = stored.clone().filter(|_| id.is_some() || !is_overridden);
                users.tokens.extend(stored.zip(id));
                let first = earlier.unwrap_or(user.clone());
                users
                    .accounts
                    .entry(name.clone())
                    .or_insert(Account { current: first.clone(), first });
            })?;
        }
        let earlier = &users.accounts[&name].current;
        if *earlier == user || (self.is_offline && !users.tokens.contains_key(&user)) {
            return Ok(false);
        }
        self.identify(&token)?;
        let earlier = Users::read(&home)?.compare(earlier, &user);
        if earlier != Owner::You {
            files::remove(&home.pages())?;
            files::remove(&home.leaderboards())?;
        }
        let is_other = earlier == Owner::SomeoneElse;
        if is_other {
            let mut ledger = Ledger::open(&home)?;
            ledger.content.cooldown_until = 0;
            ledger.save()?;
        }
        self.forget_refusals()?;
        Users::edit(&home, |users| {
            users.accounts.entry(name).and_modify(|account| account.current = user);
        })?;
        Ok(is_other)
    }

    pub(super) fn view(&self) -> Result<View> {
        let Ok(home) = self.home() else { return Ok(View::default()) };
        let users = Users::read(&home)?;
        let account = users.accounts.get(self.account.as_str()).cloned();
        let first_and_you =
            account.map(|Account { first, current }| (first, self.user().unwrap_or(current)));
        Ok(View { users, first_and_you })
    }

    /// What stands for the token's owner in a stored guess.
    pub fn user(&self) -> Option<String> {
        self.token().ok().flatten().map(|token| token.fingerprint())
    }

    /// Notes that the site gives the token's owner another input than this one.
    pub fn disown(&self, input: &Digest) -> Result<()> {
        let disown =
            |users: &mut Users| drop(users.inputs.insert(input.to_string(), STRANGER.into()));
        Users::edit(&self.home()?, disown).map(drop)
    }

    /// Notes that the token's owner downloaded this input.
    pub fn claim(&self, input: &Digest) -> Result<()> {
        let token = &self.http()?.token;
        Users::edit(&self.home()?, |users| {
            users.inputs.insert(input.to_string(), token.fingerprint());
        })?;
        // Without the id, a renewed token only costs the same download again.
        let _ = self.identify(token);
        Ok(())
    }

    /// How long the site still wants the account to wait before its next answer.
    pub fn cooldown(&self) -> Result<Option<std::time::Duration>> {
        Ok(self.clock.until(self.cooldown_until()?))
    }

    pub fn cooldown_until(&self) -> Result<Timestamp> {
        Ok(Guesses::read(&self.home()?)?.cooldown_until)
    }
}
