mod changes;
mod exact;
mod random;
