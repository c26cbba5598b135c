from leagues.urls import bowling, files, founding, people, schedule, scorebook, scores, sheet

urlpatterns = [
    *founding.urlpatterns,
    *people.urlpatterns,
    *schedule.urlpatterns,
    *bowling.urlpatterns,
    *scores.urlpatterns,
    *scorebook.urlpatterns,
    *files.urlpatterns,
    *sheet.urlpatterns,
]
