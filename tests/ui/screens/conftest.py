from tests.ui.screens.fixtures import unpainted  # noqa: F401
