//! The page's end of the worker that holds the lesson parser and the zip library.

use super::files::reason;
use super::worker::one_off::{OneOffWorker, Silence};
use fitscope_authoring::AuthoringRequest;
use fitscope_data::archive::ZipEntry;
use fitscope_lesson::{Lesson, LessonError, Prose};
use fitscope_messages::{decode, encode};
use fitscope_words::{Fault, fault};
use serde::de::DeserializeOwned;
use std::time::Duration;

const PARSE_LIMIT: Duration = Duration::from_secs(10);

async fn start() -> Result<OneOffWorker, Fault> {
    OneOffWorker::of_module("authoring").await.map_err(|reason| fault!("authoring-part-fitscope-could", reason))
}

async fn ask<T: DeserializeOwned>(
    worker: &OneOffWorker,
    request: AuthoringRequest,
    limit: Option<Duration>,
) -> Result<T, Fault> {
    worker.0.post_message(&encode(&request)).map_err(reason)?;
    worker.next_message(limit).await.map(|event| decode(&event.data())).map_err(|silence| match silence {
        Silence::NotStarted => fault!("authoring-fitscope-could-not"),
        Silence::Crashed | Silence::TimedOut => fault!("authoring-too-large-or"),
    })
}

/// The steps that parse, and what is wrong with the others.
pub async fn parse(text: &str) -> Result<(Lesson, Vec<LessonError>), Fault> {
    ask(&start().await?, AuthoringRequest::Lesson(text.into()), Some(PARSE_LIMIT)).await
}

pub async fn parse_task(text: &str) -> Result<Prose, Fault> {
    ask(&start().await?, AuthoringRequest::Task(text.into()), Some(PARSE_LIMIT)).await?
}

/// A zip that the worker holds, and unpacks one file at a time.
pub struct Unzipping(OneOffWorker);

impl Unzipping {
    pub async fn start(bytes: Vec<u8>) -> Result<Self, Fault> {
        let worker = start().await?;
        ask::<Result<(), Fault>>(&worker, AuthoringRequest::Unzip(bytes), None).await??;
        Ok(Self(worker))
    }

    pub async fn next(&self) -> Result<Option<ZipEntry>, Fault> {
        ask(&self.0, AuthoringRequest::NextInZip, None).await
    }
}

pub async fn zip(files: Vec<(String, String)>) -> Result<Vec<u8>, Fault> {
    ask(&start().await?, AuthoringRequest::Zip(files), None).await?
}
