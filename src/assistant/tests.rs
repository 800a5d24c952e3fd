//! The assistant through its enquiries.
