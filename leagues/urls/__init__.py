from leagues.urls import bowling, files, founding, people, schedule, scores, sheet

urlpatterns = [
    *founding.urlpatterns,
    *people.urlpatterns,
    *schedule.urlpatterns,
    *bowling.urlpatterns,
    *scores.urlpatterns,
    *files.urlpatterns,
    *sheet.urlpatterns,
]
