//! `ramjam serve`.

use std::path::PathBuf;

use clap::Args;

use super::output;
use crate::files::Result;
use crate::table::{Address, Server};

#[derive(Args)]
pub struct ServeArgs {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 7265)]
    port: u16,
    /// Where ships and fights are kept [default: ramjam in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let players on this network join
    #[arg(long)]
    lan: bool,
    /// The address at which a tunnel or proxy reaches this table, for an online game
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl ServeArgs {
    pub fn run(&self) -> Result<()> {
        let server =
            Server::open(Address::new(self.port, self.lan, self.public_url.as_deref())?, self.data.as_deref())?;
        let link = server.gm_link();
        output::print(format_args!("The GM's link: {link}\n"))?;
        output::note(&format!("Ships and fights are kept in {}. Ctrl-C closes the table.", server.folder().display()));
        if !self.no_open && open::that_detached(&link).is_err() {
            output::note("No browser would open; copy the link into one.");
        }
        server.run()
    }
}
