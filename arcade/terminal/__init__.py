"""The only part of the arcade that touches the terminal, or imports blessed."""
