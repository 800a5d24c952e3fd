//! A folder for each screen. Its `state` takes input, and asks the model for whatever lies beyond the
//! screen. Its `view` draws into an area, and returns the part where a message or a typed line goes.

pub mod assistant {
    pub mod state;
    pub mod view;
}

pub mod battle {
    mod hints;
    pub mod layer;
    mod repeating;
    pub mod selection;
    pub mod state;
    pub mod view;
}

pub mod campaign {
    pub mod state;
    pub mod view;
}

pub mod daily {
    mod calendar;
    pub mod state;
    pub mod view;
}

pub mod drill {
    pub mod state;
    pub mod view;
}

pub mod handoff {
    pub mod state;
    pub mod view;
}

pub mod history {
    pub mod state;
    pub mod view;
}

pub mod lobby {
    pub mod state;
    pub mod view;
}

pub mod menu {
    pub mod state;
    pub mod view;
}

pub mod online {
    pub mod state;
    pub mod view;
}

pub mod placement {
    pub mod state;
    pub mod view;
}

pub mod replay {
    pub mod state;
    pub mod view;
}

pub mod result {
    mod duel;
    pub mod state;
    pub mod view;
}

pub mod review {
    pub mod state;
    pub mod view;
}

pub mod scenarios {
    pub mod state;
    pub mod view;
}

pub mod settings {
    pub mod setting;
    pub mod state;
    pub mod view;
}

pub mod shooting {
    pub mod state;
    pub mod view;
}

pub mod standings {
    pub mod state;
    mod study;
    pub mod view;
}
