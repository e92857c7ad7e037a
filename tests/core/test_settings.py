from clue_desktop.core.settings import Settings, load_settings


def test_settings_come_back_with_names_that_yaml_would_misread():
    settings = Settings(volume=30, captions=False)
    settings.remember_players(["No", "007", "null", "Zoë", "<b>Al"])
    settings.remember_players(["Ann", "No"])
    settings.save()
    assert load_settings() == (settings, None)
    assert settings.known_names == ("Ann", "No", "007", "null", "Zoë", "<b>Al")


def test_a_faulty_file_is_reported_and_kept(home):
    home.mkdir()
    (home / "settings.yaml").write_text("format: 1\nvolume: loud\n")
    settings, fault = load_settings()
    settings.save()
    assert settings == Settings()
    assert "settings.yaml, line 2: expected a whole number, found 'loud'" in fault
    assert [kept.read_text() for kept in home.glob("*.damaged")] == ["format: 1\nvolume: loud\n"]
